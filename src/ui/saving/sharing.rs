//! Making links and share files of what is on show, and opening them.

use std::rc::Rc;

use eframe::egui::{self, Id, Ui};
use glam::UVec2;

use super::super::app::{App, Mode};
use super::super::banner::Banner;
use super::super::icon::Icon;
use super::super::session::{Action, Session};
use super::super::theme::{self, palette};
use super::super::widgets::{self, Button, Look};
use super::{Below, Origin, Request};
use crate::document::Route;
use crate::frame::{Picture, Pixel};
use crate::store::{Bundle, Parcel, View, link};
use crate::text::Text;
use crate::text::saving::{Keep, Sandboxes, Share};

/// Stands for the site's address in the links of an app that has none.
const NO_SITE: &str = "whypixel:";
const LARGEST_SIDE: u32 = 4096;

impl App {
    /// For the top bar.
    pub fn saving_tools(&mut self, ui: &mut Ui, narrow: bool) {
        let (shows_scene, in_step) = (self.route == Route::Sandbox, self.place().is_some());
        let session = &mut self.session;
        let share = match narrow {
            true => Button::icon(session.say(Share::Button), Icon::Link),
            false => Button::new(session.say(Share::Button), Look::Quiet).before(Icon::Link),
        };
        if (shows_scene || in_step) && share.show(ui).clicked() {
            session.act(Action::Saving(Request::Share));
        }
        let list = Button::icon(session.say(Sandboxes::Title), Icon::Stack);
        if shows_scene && list.show(ui).clicked() {
            session.act(Action::Saving(Request::ListSandboxes));
        }
    }

    /// How the scene is being looked at.
    pub fn view(&self) -> Option<View> {
        let (frame, picture) = (self.stage.whole.as_ref()?, self.stage.picture());
        let last = self.picking.inspected.as_ref().map(|report| report.inspection.history.pixel);
        let pixel = self.picking.pinned(frame, picture.target()).or(last);
        Some(View {
            size: frame.size.into(),
            buffer: frame.picture_name(picture),
            pixel: pixel.map(|pixel| [pixel.x, pixel.y]),
            camera: self.stage.current_orbit().into(),
        })
    }

    /// The numbers come from a stranger, so none is trusted to be in range.
    /// With `exactly`, the picture keeps the size that its pixel was picked at.
    pub(super) fn show_view(&mut self, view: &View, exactly: bool) {
        let size = UVec2::from(view.size).clamp(UVec2::ONE, UVec2::splat(LARGEST_SIDE));
        let document = self.document().clone();
        let frame = self.stage.engine.build(&document.files, &document.scene, size).frame;
        let picture = frame.and_then(|frame| frame.picture_named(&view.buffer).ok());
        (self.stage.orbit, self.stage.sway) = (view.camera.into(), None);
        self.stage.view.clone_from(&view.buffer);
        if let Some([x, y]) = view.pixel {
            let target = picture.unwrap_or(Picture::COLOR).target();
            self.picking.pin_pixel(target, Pixel { x, y }, size);
            self.stage.fixed_size = exactly.then_some(size);
        }
    }

    pub(super) fn share(&mut self, ctx: &egui::Context) {
        // A link is of one instant, which pausing writes into the scene.
        if let Some(time) = self.stage.clock {
            self.serve(ctx, super::super::sandbox::Request::Pause(time));
        }
        let bundle = Bundle { view: self.view(), ..Bundle::of(self.document()) };
        let (banner, below) = match (link::address(&bundle), self.saving.site.as_deref()) {
            (None, _) => (Banner::news(Share::TooBig), Below::Nothing),
            (Some(address), None) => {
                (Banner::news(Share::CopiedWithoutSite), Below::Link([NO_SITE, &address].concat()))
            }
            (Some(address), Some(site)) => {
                let link = Below::Link([site, &address].concat());
                (Banner::news(Share::Copied).with(Share::Embed, Request::CopyEmbed(address)), link)
            }
        };
        if let Below::Link(link) = &below {
            ctx.copy_text(link.clone());
            if self.stage.fixed_size.is_none() {
                self.stage.fixed_size = bundle.view.as_ref().map(|view| view.size.into());
                self.saving.holds_size = true;
            }
        }
        let banner = banner.with(Share::AsFile, Request::SaveShared(Rc::new(bundle)));
        self.saving.banner = Some((banner, below));
    }

    pub(super) fn copy_embed(&mut self, ctx: &egui::Context, address: &str) {
        let site = self.saving.site.clone().unwrap_or_default().replace('&', "&amp;");
        let html = format!(
            "<iframe src=\"{site}?embed{address}\" title=\"whypixel\" loading=\"lazy\" \
             style=\"width: 100%; height: 480px; border: 0\"></iframe>"
        );
        ctx.copy_text(html.clone());
        self.saving.banner = Some((Banner::news(Share::EmbedCopied), Below::Link(html)));
    }

    /// Where the address bar should say we are.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn address(&self) -> String {
        match &self.saving.origin {
            Origin::Link(address) if self.route == Route::Sandbox => address.clone(),
            _ => self.route.address(&self.course),
        }
    }

    /// False if it does not open, and then the user has been told why.
    pub fn open_link(&mut self, address: &str) -> bool {
        let opened = link::open(address);
        match &opened {
            Ok(bundle) => self.open_bundle(bundle, Origin::Link(address.into())),
            Err(why) => self.notice = Some(Text::new(Share::BadLink { why: why.clone() })),
        }
        opened.is_ok()
    }

    /// Opens a `.whypixel` file.
    pub fn open_parcel(&mut self, name: &str, bytes: &[u8]) {
        match Parcel::open(bytes) {
            Ok(Parcel::Scene(bundle)) => self.open_bundle(&bundle, Origin::Opened),
            Ok(Parcel::Backup { records, unread }) => {
                self.note_work();
                self.restore(records);
                let banner = match unread {
                    0 => Banner::news(Keep::Restored),
                    count => Banner::bad(Keep::PartlyRestored { count }),
                };
                self.saving.banner = Some((banner, Below::Sandboxes));
            }
            Err(why) => self.notice = Some(Text::new(Share::BadFile { name: name.into(), why })),
        }
    }

    fn open_bundle(&mut self, bundle: &Bundle, origin: Origin) {
        self.open_in_sandbox(bundle.document(), origin);
        if let Some(view) = &bundle.view {
            self.show_view(view, true);
        }
    }

    /// A link that is pasted anywhere but into text is opened.
    pub fn open_pasted_link(&mut self, ctx: &egui::Context) {
        if ctx.text_edit_focused() || self.mode == Mode::Embed {
            return;
        }
        let address = ctx.input_mut(|input| {
            let (at, address) =
                input.events.iter().enumerate().find_map(|(at, event)| match event {
                    egui::Event::Paste(text) => Some((at, link::find(text)?)),
                    _ => None,
                })?;
            input.events.remove(at);
            Some(address)
        });
        if let Some(address) = address {
            self.open_link(&address);
        }
    }
}

/// It can be selected, for where the clipboard is refused.
pub(super) fn link_field(ui: &mut Ui, session: &Session, mut link: &str) {
    let field = egui::TextEdit::singleline(&mut link)
        .id(Id::unique("link"))
        .font(theme::CODE.font())
        .text_color(palette(ui).muted)
        .frame(widgets::card(ui).inner_margin(egui::Margin::symmetric(8, 4)))
        .desired_width(ui.available_width());
    let (id, name) = (field.show(ui).response.id, session.say(Share::Link));
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(name));
}
