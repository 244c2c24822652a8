import manifest from '../package.json';

/** The JSON schema of `irlens.json`, made from the settings so that the two cannot differ. */
export function projectSchema(): object {
  const settings = Object.entries(manifest.contributes.configuration.properties)
    .filter(([name]) => name !== 'irlens.llvmPath')
    .map(([name, setting]) => [
      name.slice('irlens.'.length),
      { ...setting, order: undefined, description: setting.markdownDescription },
    ]);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'irlens.json',
    type: 'object',
    additionalProperties: false,
    properties: {
      $schema: { type: 'string' },
      ...Object.fromEntries(settings),
      exclude: {
        type: 'array',
        items: { type: 'string', pattern: '^[^!]' },
        description: 'Globs, relative to this file, that a search of a folder skips.',
        examples: [['**/Inputs/**']],
      },
    },
  };
}
