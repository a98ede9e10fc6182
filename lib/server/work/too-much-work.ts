import { Refusal } from '../refusal';

export function tooMuchWork(limit: string): Refusal {
  const message = `This request is over the server’s limit of ${limit}. Send fewer roles or targets at a time.`;
  return new Refusal(413, 'too-much-work', message);
}
