// A loader hook: a script imported as `name.js?page=3` imports that page's own copy of every other script.

export async function resolve(specifier, context, nextResolve) {
  const found = await nextResolve(specifier, context);
  const [page] = /\?page=\d+$/.exec(specifier) ?? /\?page=\d+$/.exec(context.parentURL ?? "") ?? [];
  return page ? { url: found.url.split("?")[0] + page, format: "module" } : found;
}
