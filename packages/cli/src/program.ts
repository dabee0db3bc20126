import type { Command } from "commander";
import { programOf } from "./command.ts";
import { addAnalyze } from "./commands/analyze.ts";
import { addAsk } from "./commands/ask.ts";
import { addCall } from "./commands/call.ts";
import { addCompeting } from "./commands/competing.ts";
import { addCompletions } from "./commands/completions.ts";
import { addConflicts } from "./commands/conflicts.ts";
import { addCoverage } from "./commands/coverage.ts";
import { addCrawl } from "./commands/crawl.ts";
import { addDash } from "./commands/dash.ts";
import { addDoctor } from "./commands/doctor.ts";
import { addEmbed } from "./commands/embed.ts";
import { addIndex } from "./commands/index-code.ts";
import { addIssue } from "./commands/issue.ts";
import { addJobs } from "./commands/jobs.ts";
import { addLog } from "./commands/log.ts";
import { addMcp } from "./commands/mcp.ts";
import { addOverlaps } from "./commands/overlaps.ts";
import { addPortfolio } from "./commands/portfolio.ts";
import { addPr } from "./commands/pr.ts";
import { addPrecedents } from "./commands/precedents.ts";
import { addRank } from "./commands/rank.ts";
import { addSearch } from "./commands/search.ts";
import { addSetup } from "./commands/setup.ts";
import { addShow } from "./commands/show.ts";
import { addSource } from "./commands/source.ts";
import { addSync } from "./commands/sync.ts";

const COMMANDS = [
  addPr,
  addAnalyze,
  addLog,
  addIssue,
  addSync,
  addShow,
  addSearch,
  addRank,
  addPrecedents,
  addEmbed,
  addCompeting,
  addPortfolio,
  addOverlaps,
  addConflicts,
  addIndex,
  addAsk,
  addCoverage,
  addJobs,
  addSource,
  addCrawl,
  addDash,
  addCall,
  addMcp,
  addSetup,
  addDoctor,
  addCompletions,
];

export const createProgram = (): Command => programOf(COMMANDS);
