/**
 * Each operation's route on the server, from the pages' own folder. Arguments in braces go into the path. The rest
 * are the JSON body, or the query where there can be none: in a GET, or beside the argument `content`, which is a file.
 */
export const ROUTES = {
  "games.list": "GET ui/games",
  "games.preview": "POST ui/preview",

  "edition.workbook": "GET ui/editions/{game}/workbook",
  "edition.encodings": "GET ui/editions/{game}/encodings",
  "edition.upload": "POST ui/editions/{game}/upload",
  "edition.review": "POST ui/editions/{game}/review",

  "tables.summaries": "POST ui/summaries",
  "table.make": "POST api/tables",
  "table.read": "GET api/tables/{id}",
  "table.watch": "GET api/tables/{id}/live",
  "table.record": "GET api/tables/{id}/record",
  "table.delete": "DELETE ui/tables/{id}",
  "table.components": "GET ui/tables/{id}/components",
  "table.move": "POST ui/tables/{id}/moves",
  "table.undo": "POST ui/tables/{id}/undo",
  "table.why": "POST ui/tables/{id}/why",
  "table.hint": "POST ui/tables/{id}/hint",
  "table.chat": "POST ui/tables/{id}/chat",
  "table.away": "GET ui/tables/{id}/away",
  "table.link": "GET ui/tables/{id}/link",
  "table.rematch": "POST ui/tables/{id}/rematch",

  "seat.take": "POST api/tables/{id}/seats/{seat}",
  "seat.reset": "PUT ui/tables/{id}/seats/{seat}",
  "seat.colour": "PUT ui/tables/{id}/colour",
  "seat.link": "GET ui/tables/{id}/private-link",
  "seat.hand_over": "POST ui/tables/{id}/seats/{seat}/stand-in",
  "seat.come_back": "DELETE ui/tables/{id}/stand-in",

  "lessons.list": "GET ui/lessons",
  "lesson.outline": "GET ui/lessons/{game}/{name}",
  "lesson.position": "POST ui/lessons/{game}/{name}",

  "replay.open": "POST ui/replays",
  "replay.outline": "GET ui/replays/{id}",
  "replay.log": "GET ui/replays/{id}/log",
  "replay.position": "GET ui/replays/{id}/positions/{upto}",
  "replay.record": "GET ui/replays/{id}/record",
  "replay.chances": "GET ui/replays/{id}/chances/{upto}",
  "replay.mistake": "GET ui/replays/{id}/mistakes/{upto}",
  "replay.play_on": "POST ui/replays/{id}/tables",
};
