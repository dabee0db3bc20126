// Rewrites the tool reference, and records additions to the public surface. It never forgets what was recorded.
import { writeFileSync } from "node:fs";
import { currentSurface, formatSurface, recordedSurface, SURFACE_FILE } from "../compatibility/surface.ts";
import { toolReference } from "./tool-reference.ts";

writeFileSync(new URL("../docs/tools.md", import.meta.url), toolReference());
writeFileSync(SURFACE_FILE, formatSurface(recordedSurface().union(currentSurface())));
