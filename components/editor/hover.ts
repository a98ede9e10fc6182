import type { Session } from '@/lib/store/session';
import type { ModelBinding } from './model-binding';
import { monaco } from './monaco';

/** Shows a field's help. Only the schema's words reach the Markdown, never the user's. */
export function registerHover(session: Session, binding: ModelBinding): monaco.IDisposable {
  return monaco.languages.registerHoverProvider(['yaml', 'json'], {
    async provideHover(model, { lineNumber: line, column }) {
      const { shown } = binding;
      if (shown?.model !== model) return undefined;
      const help = (await session.ask((engine) => engine.fieldAt(shown.file, { line, column })))
        ?.help;
      if (!help) return undefined;
      const choices = help.choices.map((choice) => `\`${choice}\``).join(' · ');
      return {
        contents: [{ value: [`**${help.title}**`, help.description, choices].join('\n\n') }],
      };
    },
  });
}
