// The page's entry under `npm start`, in place of src/main.ts. No build ever reads this folder.
import { messageOf } from '../framework/json.ts';

// The cabinet rewrites its address as it opens.
const { href } = window.location;

try {
  // Imported here, so that a mistake in any module is caught and named.
  const [{ started }, { attach }] = await Promise.all([
    import('../main.ts'),
    import('./attach.ts'),
  ]);
  attach(window, await started, href);
} catch (error) {
  console.error(error);
  const progress = document.getElementById('progress');
  if (progress) progress.textContent = `${messageOf(error)}. Mend it and save.`;
}
