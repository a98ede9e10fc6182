// Builds everything, up to date or not.
import { BUILD, run } from './steps.mjs';

run(BUILD);
