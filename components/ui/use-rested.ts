import { useEffect, useState } from 'react';

const REST_MS = 200;

/** The value once it has stopped changing, for work too heavy to do at each keystroke. */
export function useRested<Value>(value: Value): Value {
  const [rested, setRested] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setRested(value), REST_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return rested;
}
