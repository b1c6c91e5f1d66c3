//! Making links and share files of what is on show, and opening them.

use std::rc::Rc;

use eframe::egui::{self, Id, Ui};

use crate::base::text::Text;
use crate::ui::documents::{Documents, Origin};
use crate::ui::platform::clipboard::{self, Outcome};
use crate::ui::platform::download;
use crate::ui::session::{SavingAction, Session};
use crate::ui::shell::banner::Banner;
use crate::ui::shell::notices::Below;
use crate::ui::shell::sandboxing;
use crate::ui::shell::screen::Screen;
use crate::ui::text::import::Leaving;
use crate::ui::widgets::theme::{self, palette};
use crate::ui::widgets::{self, flow};
use crate::work::document::Document;
use crate::work::sandbox::archive;
use crate::work::store::{Bundle, WhypixelFile, link};
use crate::work::text::saving::{Bytes, SaveWords, Share};

/// Stands for the site's address in the links of an app that has none.
const NO_SITE: &str = "whypixel:";

/// What Share has made.
pub struct Shared {
    bundle: Rc<Bundle>,
    /// The link from its `#` on. `None` if the bundle is too big for a link.
    address: Option<String>,
    /// What went to the clipboard: the link, or the HTML that embeds it.
    copied: Option<String>,
}

/// Copies a link to what is on show, and says so in a banner. For an imported scene it only says
/// what would be sent, and offers to go on.
pub fn share(ctx: &egui::Context, screen: &mut Screen, documents: &Documents, site: Option<&str>) {
    let view = screen.page.workbench().shared_view();
    let bundle = Rc::new(Bundle { view, ..Bundle::of(&screen.shown_document(documents)) });
    let address = link::address(&bundle);
    let Some(outgoing) = bundle.document().outgoing() else {
        return match address {
            Some(address) => copy_link(ctx, screen, bundle, address, site),
            None => {
                let shared = Shared { bundle, address: None, copied: None };
                offer(ctx, screen, Banner::news(Share::TooBig), shared);
            }
        };
    };
    let banner = address.map_or(Banner::news(Leaving::TooBig), |address| {
        let copy = SavingAction::CopyLink { bundle: bundle.clone(), address };
        Banner::news(Leaving::Ask).with(Leaving::CopyLink, copy)
    });
    screen.hold_size(bundle.view.as_ref().map(|view| view.size.into()));
    let banner = banner.with(Share::AsFile, SavingAction::SaveShared(bundle));
    screen.notices.tell_with(banner, Below::Outgoing(outgoing));
}

pub fn copy_link(
    ctx: &egui::Context,
    screen: &mut Screen,
    bundle: Rc<Bundle>,
    address: String,
    site: Option<&str>,
) {
    let copied = Some([site.unwrap_or(NO_SITE), &address].concat());
    let banner = site.map_or(Banner::news(Share::CopiedWithoutSite), |_| {
        let embed = SavingAction::CopyEmbed { bundle: bundle.clone(), address: address.clone() };
        Banner::news(Share::Copied).with(Share::Embed, embed)
    });
    offer(ctx, screen, banner, Shared { bundle, address: Some(address), copied });
}

/// Saves a document as a zip. For an imported scene it only says what that would hold.
pub fn export(screen: &mut Screen, document: Document) {
    let Some(outgoing) = document.outgoing() else { return save_zip(screen, &document) };
    let save = SavingAction::SaveZip(Rc::new(document));
    let banner = Banner::news(Leaving::Ask).with(Leaving::SaveZip, save);
    screen.notices.tell_with(banner, Below::Outgoing(outgoing));
}

pub fn save_zip(screen: &mut Screen, document: &Document) {
    let packed = archive::pack(document);
    let packed = packed.map_err(|error| SaveWords::NotWritten { cause: error.to_string() });
    let offered = packed.and_then(|bytes| download::offer("whypixel.zip", &bytes));
    say_if_saved(screen, offered);
}

/// Once a file has been offered, it is no longer true that nothing has left.
pub fn say_if_saved(screen: &mut Screen, offered: Result<bool, SaveWords>) {
    if offered == Ok(true) && matches!(screen.notices.below(), Some(Below::Outgoing(_))) {
        screen.notices.take_banner();
    }
    screen.notices.replace_error(offered.err().map(Text::new));
}

pub fn copy_embed(
    ctx: &egui::Context,
    screen: &mut Screen,
    bundle: Rc<Bundle>,
    address: String,
    site: &str,
) {
    let site = site.replace('&', "&amp;");
    let html = format!(
        "<iframe src=\"{site}?embed{address}\" title=\"whypixel\" loading=\"lazy\" \
         style=\"width: 100%; height: 480px; border: 0\"></iframe>"
    );
    let shared = Shared { bundle, address: Some(address), copied: Some(html) };
    offer(ctx, screen, Banner::news(Share::EmbedCopied), shared);
}

fn offer(ctx: &egui::Context, screen: &mut Screen, banner: Banner, shared: Shared) {
    if let Some(text) = &shared.copied {
        clipboard::copy(ctx, Shared::id(), text);
    }
    screen.hold_size(shared.bundle.view.as_ref().map(|view| view.size.into()));
    let banner = banner.with(Share::AsFile, SavingAction::SaveShared(shared.bundle.clone()));
    screen.notices.tell_with(banner, Below::Shared(shared));
}

/// False if the link does not open, and then the user has been told why.
pub fn open_link(screen: &mut Screen, documents: &mut Documents, address: &str) -> bool {
    let opened = link::open(address);
    match &opened {
        Ok(bundle) => open_bundle(screen, documents, bundle, Origin::Link(address.into())),
        Err(why) => screen.notices.complain(Share::BadLink { why: why.clone() }),
    }
    opened.is_ok()
}

/// Opens `.whypixel` files, given by name. Only one scene can be on show, so if there are several
/// files, each scene is saved as a sandbox.
pub fn open_whypixel_files(
    screen: &mut Screen,
    documents: &mut Documents,
    files: &[(&str, &[u8])],
) {
    let mut refusal = None;
    let mut unread = 0;
    let mut has_backup = false;
    let mut scenes = 0;
    for (name, bytes) in files {
        match WhypixelFile::open(bytes) {
            Ok(WhypixelFile::Scene(bundle)) => {
                open_bundle(screen, documents, &bundle, Origin::Opened);
                scenes += 1;
                if files.len() > 1 {
                    documents.sandbox.keep();
                }
            }
            Ok(WhypixelFile::Backup { records, assets, unread: count }) => {
                documents.note(screen.route());
                assets
                    .iter()
                    .for_each(|asset| drop(documents.store().borrow().assets.hold(&asset.0)));
                super::restore(screen, documents, records);
                unread += count;
                has_backup = true;
            }
            Err(why) => {
                refusal =
                    refusal.or(Some(Share::BadFile { name: name.to_string(), why: Text::new(why) }))
            }
        }
    }
    let banner = match (unread, has_backup, scenes) {
        (count @ 1.., ..) => Some(Banner::bad(SaveWords::PartlyRestored { count })),
        (_, true, _) => Some(Banner::news(SaveWords::Restored)),
        (.., 2..) => Some(Banner::news(SaveWords::SeveralOpened)),
        _ => None,
    };
    if let Some(banner) = banner {
        screen.notices.tell_with(banner, Below::Sandboxes);
    }
    screen.notices.replace_error(refusal.map(Text::new));
}

fn open_bundle(screen: &mut Screen, documents: &mut Documents, bundle: &Bundle, origin: Origin) {
    sandboxing::open(screen, documents, bundle.document(), origin);
    if let Some(view) = &bundle.view {
        let document = documents.of(screen.route());
        screen.page.workbench_mut().show_view(view, document, true);
    }
}

impl Shared {
    fn id() -> Id {
        Id::unique("shared")
    }

    /// `banner` says that something was copied, which holds only once the clipboard has agreed.
    pub fn truthful(&self, ctx: &egui::Context, banner: Banner) -> Banner {
        match (&self.address, clipboard::outcome(ctx, Self::id())) {
            (None, _) | (_, Some(Outcome::Copied)) => banner,
            (Some(_), None) => banner.saying(Share::Copying),
            (Some(address), Some(Outcome::Refused)) => Banner::bad(Share::NotCopied)
                .with(Share::InAddressBar, SavingAction::OpenLink(address.clone()))
                .with(Share::AsFile, SavingAction::SaveShared(self.bundle.clone())),
        }
    }

    /// Every file that the receiver gets, and the link.
    pub fn show(&self, ui: &mut Ui, session: &Session) {
        let files = self.bundle.files.iter();
        let files =
            files.map(|(name, file)| format!("{name} ({})", session.say(Bytes(file.0.len()))));
        let files = session.say(Share::Files { names: files.collect::<Vec<_>>().join(", ") });
        egui::ScrollArea::vertical().max_height(4.5 * theme::SMALL.line).show(ui, |ui| {
            let mut flow = flow::Flow::new(theme::SMALL);
            flow.text(ui, &files, flow::Ink::new(theme::SMALL, palette(ui).ink), None);
            flow.show(ui);
        });
        self.copied.iter().for_each(|text| link_field(ui, session, text));
    }
}

fn link_field(ui: &mut Ui, session: &Session, mut link: &str) {
    let field = egui::TextEdit::singleline(&mut link)
        .id(Id::unique("link"))
        .font(theme::CODE.font())
        .text_color(palette(ui).muted)
        .frame(widgets::card(ui).inner_margin(egui::Margin::symmetric(8, 4)))
        .desired_width(ui.available_width());
    let id = field.show(ui).response.id;
    let name = session.say(Share::Link);
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(name));
}
