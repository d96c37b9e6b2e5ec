// Each line must be refused, or the mark that excuses it is reported as unused.

Map.groupBy([1], String); // eslint-disable-line
Promise.withResolvers(); // eslint-disable-line
document.body.showPopover(); // eslint-disable-line
document.body.checkVisibility(); // eslint-disable-line
URL.canParse("a"); // eslint-disable-line
AbortSignal.any([]); // eslint-disable-line
new Set([1]).union(new Set()); // eslint-disable-line
new Map().values().map(String); // eslint-disable-line
/a/v.test("a"); // eslint-disable-line
navigator.storage.estimate(); // eslint-disable-line
