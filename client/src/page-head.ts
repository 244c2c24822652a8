/** How every webview's page starts. Only the script with the nonce may run, and none without one. */
export const pageHead = (stylesheet: string, cspSource: string, nonce?: string): string => `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${cspSource}${nonce ? `; script-src 'nonce-${nonce}'` : ''}">
    <link rel="stylesheet" href="${stylesheet}">
  </head>`;
