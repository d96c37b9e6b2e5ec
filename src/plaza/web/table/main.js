import { myTables } from "../api.js";
import { liveSource } from "./live.js";
import { openTable } from "./shell.js";

const id = location.pathname.split("/")[2];
openTable(liveSource(id, myTables()[id]?.token));
