// A worker whose jobs misbehave on request.
const JOBS = {
  pid: () => process.pid,
  spin() {
    for (;;);
  },
  // One growing array, which is what a thread's `resourceLimits` cannot contain.
  hoard() {
    for (const numbers = []; ;) numbers.push(0.5);
  },
  crash: () => process.exit(1),
};

process.on('message', ({ name }) => process.send({ result: JOBS[name]() }));
process.send('ready');
