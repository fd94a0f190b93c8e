/** The first versions that can run the game by themselves. */
export const OLDEST_BROWSERS = { Chrome: "112", Firefox: "114", Safari: "16.4" };

const { Chrome, Firefox, Safari } = OLDEST_BROWSERS;

/** The words about installing the app and playing offline. */
export const offlineText = {
  title: "Install and play offline",
  status: {
    idle: "Install and play offline",
    preparing: "Getting ready for offline play…",
    ready: "Ready offline",
    failed: "Not ready offline",
    insecure: "Cannot install from here",
    unsupported: "This browser is too old for offline play",
    "no-storage": "Needs a connection in this browser",
  },
  explanation: {
    idle: "Solo games, the rules, the lesson and reviews can all work with no connection.",
    preparing: "Euchre is storing about 5 MB on this device. You can play in the meantime.",
    ready: "Solo games at every level, the rules, the lesson and reviews need no connection.",
    failed:
      "Euchre could not store itself on this device, or could not start from there. Check the connection and the free space.",
    insecure:
      "Browsers install apps only from secure addresses, which begin with https, and this one is plain http. Solo still works while you can reach this server. To take it with you, open a copy of Euchre at an https address: whoever runs the server can make one with “euchre site”.",
    unsupported: `Playing with no server takes Chrome ${Chrome}, Firefox ${Firefox}, Safari ${Safari} or later, with WebAssembly turned on. Wherever there is a Euchre server, solo and game night still work in this browser.`,
    "no-storage":
      "This browser cannot keep the game on the device, perhaps because this is a private window. Solo still works with a connection.",
  },
  temporaryAddress:
    "This address lasts only as long as tonight’s game, and so would an app from it.",
  install: "Install Euchre",
  howToInstall:
    "To put Euchre on your home screen, open the browser’s menu and choose Install or Add to Home screen. On an iPhone or iPad, tap Share and then Add to Home Screen, and open it once while online.",
};
