//! Cuts the site's WebAssembly into a first load and the parts that come later. Trunk runs it after
//! each build. `docs/architecture.md` tells how the parts work.

mod emit;
mod graph;
mod memory;
mod names;
mod parts;
mod plan;
mod program;
mod site;

use std::{env, fs};

use anyhow::{Context, Result};
use emit::Emitter;
use graph::Graph;
use parts::PARTS;
use plan::Plan;
use program::Program;
use site::Site;

/// Where the linker leaves the app, in Cargo's target folder.
const LINKED: &str = "wasm32-unknown-unknown/web/whypixel.wasm";

fn main() -> Result<()> {
    if env::var("TRUNK_PROFILE")? != "release" {
        return Ok(());
    }
    let site = Site::open(env::var("TRUNK_STAGING_DIR")?.into())?;
    // This program is TARGET/debug/examples/split.
    let linked = env::current_exe()?.ancestors().nth(3).context("no target folder")?.join(LINKED);
    let linked = fs::read(&linked).with_context(|| format!("reading {}", linked.display()))?;
    let finished = site.program()?;
    let program = Program::read(&finished)?;

    let graph = Graph::new(&Program::read(&linked)?, &program)?;
    let names = names::of_functions(&program);
    let late = names.iter().filter_map(|(function, name)| Some((*function, name.part()?)));
    let plan = Plan::new(&graph, &late.collect(), PARTS.len());
    let emitter = Emitter::new(&program, &plan)?;
    let mut parts = Vec::new();
    for (part, contents) in PARTS.iter().zip(&plan.parts) {
        parts.push((part.name, emitter.part(contents)?));
    }
    for entry in plan.entries.keys() {
        if let Some(lesson) = names[entry].lesson() {
            parts.push((lesson, emitter.part(&plan.alone(&graph, *entry))?));
        }
    }
    site.replace_program(&emitter.first_load()?, &parts)
}
