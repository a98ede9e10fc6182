import { expose } from 'comlink';
import { PickedFolder } from './picked-folder';

expose(PickedFolder);
