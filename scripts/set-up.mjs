// Installs and builds whatever is missing or out of date.
import { BUILD, ensure, INSTALL } from './steps.mjs';

ensure(INSTALL);
ensure(BUILD);
