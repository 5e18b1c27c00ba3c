// The offline page: reloads when the connection is back.

addEventListener("online", () => location.reload());
