// Serves the game from memory on a free loopback port, and prints that port.
const { Server } = require("boardgame.io/server");
const { Euchre } = require("./game.js");

Server({ games: [Euchre], origins: ["http://127.0.0.1"] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(appServer.address().port));
