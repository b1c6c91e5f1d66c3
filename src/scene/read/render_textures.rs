//! Reads `[[render_texture]]`.

use super::camera_text::CameraProblem;
use super::entries;
use super::names::Names;
use super::values::sampler;
use crate::base::diagnostic::Diagnostic;
use crate::base::toml_reader::Table;
use crate::scene::RenderTexture;
use crate::scene::schema::{List, render_texture as keys};

pub fn read(root: &mut Table) -> Vec<RenderTexture> {
    let mut names = Names::new(List::RenderTexture);
    entries(root, List::RenderTexture, |table| {
        if !table.has(keys::NAME.name) {
            table.report(Diagnostic::error(CameraProblem::UnnamedTexture, table.span.clone()));
        }
        RenderTexture {
            name: names.read(table),
            size: keys::SIZE.read(table),
            screen_share: keys::SCREEN_SHARE.read(table),
            depth: keys::DEPTH.read(table),
            hdr: keys::HDR.read(table),
            sampler: sampler(table, keys::WRAP, keys::FILTER),
            entry: table.span.clone(),
        }
    })
}
