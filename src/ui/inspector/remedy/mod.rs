//! A remedy's card: the edit, its picture and its costs, to preview, apply and undo.

mod lines;

use std::rc::Rc;

use eframe::egui::{self, Align2, Id, Rect, Role, Stroke, Ui, Vec2, vec2};

use crate::base::text::Text;
use crate::diagnosis::text::survey::Advice as Remarks;
use crate::diagnosis::trial::Remedy;
use crate::ui::experiments::{EditedFile, ExperimentAction, Experiments, Offer, Taken};
use crate::ui::session::Session;
use crate::ui::text::app::Advice as Words;
use crate::ui::text::experiments::RemedyCard;
use crate::ui::text::import::Report;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, SMALL_RADIUS, palette};
use crate::ui::widgets::{self, Button, Look, WHOLE, access, flow};

const GAP: f32 = GRID / 2.0;
const LARGEST_PICTURE: Vec2 = vec2(40.0 * GRID, 20.0 * GRID);
const LARGEST_THUMBNAIL: Vec2 = vec2(13.0 * GRID, 9.0 * GRID);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// With its cause, a large picture and the whole edit.
    Full,
    /// Under a finding, which gives the cause. The edit opens on demand.
    Compact,
}

/// The ground of findings and remedies.
pub fn panel(ui: &Ui) -> egui::Frame {
    widgets::card(ui).fill(palette(ui).wash).stroke(Stroke::NONE)
}

/// A share of the picture, which is never rounded to none or all of it.
pub fn percent(share: f32) -> String {
    match share * 100.0 {
        ..0.1 => "< 0.1".into(),
        few @ ..9.95 => format!("{few:.1}"),
        most @ ..100.0 => format!("{:.0}", most.min(99.0)),
        _ => "100".into(),
    }
}

/// Says that a remedy is being previewed or has been applied, and offers the way back.
pub fn taken_card(ui: &mut Ui, session: &mut Session, experiments: &Experiments) {
    let Some(Taken { offer, is_applied }) = experiments.taken() else { return };
    let label = offer.proposal().label.clone();
    let title = if *is_applied { Words::Applied { label } } else { Words::Previewing { label } };
    widgets::wide(ui, panel(ui), |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        let words = Run::start(ui);
        flow::paragraph(ui, &session.say(title), theme::BODY, palette(ui).ink);
        words.announce(ui);
        show(ui, session, experiments, offer, Form::Compact);
    });
}

/// All that lies under a remedy's title.
pub fn show(
    ui: &mut Ui,
    session: &mut Session,
    experiments: &Experiments,
    offer: &Rc<Offer>,
    form: Form,
) {
    let colors = palette(ui);
    let Remedy { proposal, costs, .. } = &offer.remedy;
    if session.is_imported {
        in_the_project(ui, session, &proposal.in_unity);
    }
    if form == Form::Full {
        flow::paragraph(ui, &session.say(proposal.cause.clone()), theme::BODY, colors.ink);
    }
    buttons(ui, session, experiments, offer);
    if session.is_imported {
        flow::paragraph(ui, &session.say(Report::OnlyTheCopy), theme::SMALL, colors.muted);
    }
    result(ui, session, offer, form);
    for cost in costs {
        let cost = session.say(Remarks::Cost { cost: cost.clone() });
        flow::paragraph(ui, &cost, theme::SMALL, colors.literal);
    }
    // An imported scene's text is only whypixel's, and says nothing to someone who works in Unity.
    let is_users = |file: &&EditedFile| {
        !session.is_imported
            || proposal.in_unity.is_empty()
            || !file.after.path.has_extension("toml")
    };
    let edits: Vec<_> = offer.edits().iter().filter(is_users).collect();
    let id = Id::unique(("remedy", session.say(proposal.label.clone())));
    if edits.is_empty() && session.is_imported
        || form == Form::Compact && !widgets::fold(ui, id, session.say(RemedyCard::Details))
    {
        return;
    }
    lines::show(ui, session, edits, id);
    for place in proposal.in_unity.iter().filter(|_| !session.is_imported) {
        let place = session.say(Remarks::InUnity { place: place.clone() });
        flow::paragraph(ui, &place, theme::SMALL, colors.ink);
    }
}

/// The change to the project's file, and under it how to make that.
fn in_the_project(ui: &mut Ui, session: &Session, sentences: &[Text]) {
    let colors = palette(ui);
    let Some((change, rest)) = sentences.split_first() else { return };
    let card = widgets::card(ui).stroke(Stroke::new(1.5, colors.accent));
    widgets::wide(ui, card.corner_radius(SMALL_RADIUS), |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        let change = session.say(change.clone());
        // Some changes take a sentence or two, which must not push the buttons out of view.
        let is_short =
            widgets::galley(ui, &change, theme::PROSE).size().x < 2.0 * ui.available_width();
        let style = if is_short { theme::PROSE } else { theme::SMALL };
        flow::paragraph(ui, &change, style.strong(), colors.ink);
        for sentence in rest {
            flow::paragraph(ui, &session.say(sentence.clone()), theme::SMALL, colors.ink);
        }
    });
}

/// Holds the room of a compact card while its fix is being tried.
pub fn placeholder(ui: &mut Ui, session: &Session) {
    let colors = palette(ui);
    let height = theme::SMALL.line + 2.0 * CONTROL_HEIGHT + LARGEST_THUMBNAIL.y + 3.0 * GAP;
    let rect = widgets::row(ui, height);
    ui.painter().rect_filled(rect, SMALL_RADIUS, colors.card.gamma_multiply(0.5));
    let at = (Align2::CENTER_CENTER, rect.center());
    widgets::label(
        ui,
        at,
        &session.say(RemedyCard::Trying),
        theme::SMALL,
        colors.muted,
        rect.width(),
    );
}

/// There are always two places, so that neither the pointer nor the keyboard loses its button.
fn buttons(ui: &mut Ui, session: &mut Session, experiments: &Experiments, offer: &Rc<Offer>) {
    let taken = experiments.taken().filter(|taken| taken.offer.is_same_edit(offer));
    let apply = (Words::Apply, Look::Primary, ExperimentAction::Apply(offer.clone()));
    let take_back = |words| (words, Look::Plain, ExperimentAction::TakeBack);
    let offered = match taken {
        Some(Taken { is_applied: true, .. }) => vec![take_back(Words::Undo)],
        Some(_) => vec![apply, take_back(Words::Cancel)],
        None => {
            vec![apply, (Words::Preview, Look::Plain, ExperimentAction::Preview(offer.clone()))]
        }
    };
    let is_possible = taken.is_some() || experiments.are_current(&offer.proposal().before);
    let subject = session.say(offer.proposal().label.clone()).replace('`', "");
    let row = widgets::row(ui, CONTROL_HEIGHT);
    let ui = &mut widgets::toolbar(ui, row, &subject, egui::Align::Min);
    ui.spacing_mut().item_spacing.x = GAP;
    if !is_possible {
        ui.disable();
    }
    for (words, look, action) in offered {
        let label = session.say(words);
        let name =
            session.say(RemedyCard::About { action: label.clone(), subject: subject.clone() });
        if Button::new(label, look).small().named(name).show(ui).clicked() {
            session.act(action);
        }
    }
    if taken.is_some_and(|taken| taken.is_applied) {
        let colors = palette(ui);
        let at = ui.cursor().left_center() + vec2(1.25 * GRID, 0.0);
        Icon::Check.paint(ui.painter(), at, 14.0, colors.good);
        let at = (Align2::LEFT_CENTER, at + vec2(1.25 * GRID, 0.0));
        let words = session.say(RemedyCard::Applied);
        widgets::label(ui, at, &words, theme::SMALL.strong(), colors.good, row.right() - at.1.x);
    }
}

/// The picture with the edit, and a sentence on what else changes in it.
fn result(ui: &mut Ui, session: &Session, offer: &Offer, form: Form) {
    let size = offer.remedy.picture.size.as_vec2();
    let largest = if form == Form::Full { LARGEST_PICTURE } else { LARGEST_THUMBNAIL };
    let largest = largest.min(vec2(ui.available_width(), f32::INFINITY));
    let size = (vec2(size.x, size.y) * (largest / vec2(size.x, size.y)).min_elem()).round();
    let caption = session.say(match offer.elsewhere {
        0.0 => RemedyCard::Cured { percent: percent(offer.cured) },
        share => RemedyCard::Elsewhere { percent: percent(share) },
    });
    let write = |ui: &mut Ui| _ = flow::paragraph(ui, &caption, theme::SMALL, palette(ui).muted);
    let rect = Rect::from_min_size(ui.cursor().min, size);
    if form == Form::Full {
        widgets::row(ui, size.y);
        write(ui);
    } else {
        flow::indented(ui, size.x + GRID, 0.0, |ui| {
            ui.set_min_height(size.y);
            write(ui);
        });
    }
    picture(ui, rect, offer);
    access::painted(ui, rect, Role::Image, &session.say(RemedyCard::Picture));
}

fn picture(ui: &Ui, rect: Rect, offer: &Offer) {
    let painter = &ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
    widgets::image(painter, rect, SMALL_RADIUS, offer.picture(ui), WHOLE);
    if offer.elsewhere > 0.0 {
        let stripes = offer.stripes.texture(ui, &offer.remedy.elsewhere, LARGEST_PICTURE.y);
        widgets::image(painter, rect, SMALL_RADIUS, stripes, WHOLE);
    }
    let pin = rect.lerp_inside(vec2(offer.at.x, 1.0 - offer.at.y));
    painter.circle_stroke(pin, 5.0, Stroke::new(3.0, theme::OVERLAY));
    painter.circle_stroke(pin, 5.0, Stroke::new(1.5, theme::ON_OVERLAY));
}

#[cfg(test)]
mod tests {
    use super::percent;

    #[test]
    fn a_part_of_the_picture_is_never_none_or_all_of_it() {
        let shown = [0.0001, 0.0042, 0.0999, 0.5, 0.9999, 1.0].map(percent);
        assert_eq!(shown, ["< 0.1", "0.4", "10", "50", "99", "100"]);
    }
}
