//! What the sandbox's actions do, and the ways in which a document gets into it.

use eframe::egui;

use super::banner::Banner;
use super::notices::Below;
use super::saving;
use super::screen::Screen;
use crate::base::files::FilePath;
use crate::course::route::Route;
use crate::scene::schema::settings;
use crate::shader::shaderlab::Pipeline;
use crate::ui::documents::{Documents, Origin, SandboxContents};
use crate::ui::sandbox::{Selection, Transfers};
use crate::ui::session::{Export, SandboxAction, SavingAction};
use crate::ui::viewer::ViewerAction;
use crate::work::document::{Document, versions};
use crate::work::sandbox::{self, Edit, IncomingFile, Part};
use crate::work::store;
use crate::work::text::sandbox::Words;
use crate::work::text::saving::{Sandboxes, SaveWords};

pub fn perform(
    ctx: &egui::Context,
    action: SandboxAction,
    screen: &mut Screen,
    documents: &mut Documents,
    selection: &mut Selection,
    transfers: &mut Transfers,
) {
    match action {
        SandboxAction::Edit(change) => edit(screen, documents, selection, *change),
        SandboxAction::Select(part) => select(screen, documents, selection, part),
        SandboxAction::Pause(time) => pause(screen, documents, selection, time),
        SandboxAction::Import(incoming) => import(screen, documents, selection, incoming),
        SandboxAction::Export(Export::Picture) => {
            transfers.export_picture(ctx, screen.page.workbench().viewer());
        }
        SandboxAction::Export(Export::Scene) => {
            saving::export(screen, screen.shown_document(documents).pruned());
        }
        SandboxAction::Export(Export::Everything) => {
            saving::export(screen, screen.shown_document(documents));
        }
        SandboxAction::FromStep => {
            let file = screen.page.file_to_edit(documents);
            let focus = screen.page.workbench().focus(file.clone());
            // Only the files that the step uses come along, and not the whole course.
            let document = screen.shown_document(documents).pruned();
            open(screen, documents, document, Origin::Opened);
            selection.show_code();
            screen.page.workbench_mut().take_focus(focus);
            tell_of_urp(screen, documents, file);
        }
    }
}

/// Shows a document that is not one of the user's sandboxes. What was there stays saved, and a
/// banner leads back to it.
pub fn open(screen: &mut Screen, documents: &mut Documents, document: Document, origin: Origin) {
    documents.sandbox.replace(SandboxContents::new(document, origin));
    screen.go(documents, Route::Sandbox);
    if let Some(id) = documents.sandbox.way_back() {
        let back = SavingAction::OpenSandbox(id);
        screen.notices.tell(Banner::news(Sandboxes::Beside).with(Sandboxes::Back, back));
    }
}

pub fn edit(screen: &mut Screen, documents: &mut Documents, selection: &mut Selection, edit: Edit) {
    match edit.apply(documents.sandbox.document_mut(), selection.object()) {
        Ok(Some(part)) => select(screen, documents, selection, part),
        Ok(None) => {}
        Err(error) => screen.notices.complain(error.message),
    }
}

fn select(screen: &mut Screen, documents: &Documents, selection: &mut Selection, part: Part) {
    if let Ok(scene) = &selection.reading(documents.of(Route::Sandbox)).scene {
        selection.select(part, scene, screen.page.workbench_mut().editor_mut());
    }
}

/// Stops the clock at this time, and writes that into the scene.
pub fn pause(screen: &mut Screen, documents: &mut Documents, selection: &mut Selection, time: f32) {
    screen.page.workbench_mut().view(ViewerAction::SetClock(None));
    let set_time = Edit::set(Part::Settings, settings::TIME, sandbox::field::number(time));
    edit(screen, documents, selection, set_time);
}

fn import(
    screen: &mut Screen,
    documents: &mut Documents,
    selection: &mut Selection,
    incoming: Vec<IncomingFile>,
) {
    let (saved, incoming): (Vec<_>, Vec<_>) =
        incoming.into_iter().partition(|file| file.path.has_extension(store::EXTENSION));
    let saved: Vec<_> = saved.iter().map(|file| (file.path.name(), &file.bytes[..])).collect();
    saving::open_whypixel_files(screen, documents, &saved);
    if incoming.is_empty() {
        return;
    }
    let refusal = screen.notices.replace_error(None);
    if screen.route() != Route::Sandbox || screen.picker.is_some() {
        screen.go(documents, Route::Sandbox);
    }
    let imported =
        sandbox::import_files(documents.sandbox.document_mut(), incoming, selection.object());
    let workbench = screen.page.workbench_mut();
    if imported.is_new {
        documents.sandbox.start_anew();
        workbench.change_scene();
        selection.show_first_pass();
    }
    // An imported scene that comes back as a zip opens on its picture, as it did at first.
    if imported.is_new
        && imported.shown.is_none()
        && documents.of(Route::Sandbox).import_record_path().is_some()
    {
        *selection = Selection::default();
    } else if imported.is_new || imported.shown.is_some() {
        workbench.editor_mut().go_to_first_error(imported.shown.clone());
        selection.show_code();
    }
    // What was said of the files before these no longer holds.
    if !matches!(screen.notices.below(), Some(Below::Sandboxes)) {
        screen.notices.take_banner();
    }
    if let Some(banner) = replacement_banner(&imported.replaced) {
        screen.notices.tell(banner);
    }
    screen.warn_of_missing_files(documents);
    tell_of_urp(screen, documents, imported.shown);
    screen.notices.replace_error(refusal.or(imported.trouble));
    // Large files take a while to store, so that starts at once.
    saving::save_now(screen, documents);
}

/// A beginner's "why is it pink?" has no answer here while the scene follows their Built-in shader.
/// So they are told, once, and never in the place of another banner.
fn tell_of_urp(screen: &mut Screen, documents: &mut Documents, shader: Option<FilePath>) {
    let is_due = !documents.sandbox.has_told_of_urp && screen.notices.below().is_none();
    let document = documents.of(Route::Sandbox);
    if let Some(shader) = shader.filter(|path| is_due && path.has_extension("shader"))
        && sandbox::is_magenta_in_new_project(document, &shader)
    {
        let banner = Banner::news(Words::MagentaInUrp { name: shader.name().into() });
        screen.notices.tell(banner.with_edit(Words::SeeInUrp, Edit::Pipeline(Some(Pipeline::Urp))));
        documents.sandbox.has_told_of_urp = true;
    }
}

fn replacement_banner(versions: &[FilePath]) -> Option<Banner> {
    let files = versions.iter().filter_map(versions::version_of);
    let names: Vec<_> = files.map(|(file, _)| format!("`{}`", file.name())).collect();
    let banner = Banner::news(Words::Replaced { names: names.join(", ") });
    (!names.is_empty())
        .then(|| banner.with(SaveWords::Undo, SavingAction::BringBack(versions.into())))
}
