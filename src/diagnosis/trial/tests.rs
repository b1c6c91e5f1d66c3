//! What a trial refuses, and what it says that an edit costs.

use super::{Baseline, Proof, Proposal, Remedy, prove};
use crate::base::files::FilePath;
use crate::base::text::{Lang, Text, Wording};
use crate::diagnosis::findings::tests::{BLENDED, BLUE, RED, object, scene, unlit};
use crate::diagnosis::findings::{Code, Finding};
use crate::diagnosis::lab::Lab;
use crate::diagnosis::survey::tests::{flat, pane};
use crate::frame::Pixel;
use crate::gpu::tests::scenes::{on_floor, roofed};
use crate::gpu::tests::support::{CENTRE, Case, Rig, Shot};

impl Shot {
    pub fn prove(&self, pixel: Pixel, finding: &Finding) -> Proof {
        let lab = Lab::new(self.gpu.clone());
        self.gpu.wait_for(prove(&lab, &self.rendered, pixel, finding)).unwrap()
    }
}

impl Proof {
    #[track_caller]
    pub fn remedy(self) -> Remedy {
        match self {
            Self::Holds(remedy) => *remedy,
            Self::Fails(why) => panic!("{why:?}"),
        }
    }

    #[track_caller]
    pub fn refusal(self) -> String {
        match self {
            Self::Holds(remedy) => panic!("{:?} holds: {:?}", remedy.proposal.label, remedy.costs),
            Self::Fails(why) => why.word(Lang::En),
        }
    }
}

impl Case {
    pub fn mended_by(&self, Remedy { proposal, .. }: &Remedy) -> Self {
        let sources = proposal.paths.iter().flat_map(|path| proposal.after.source(path));
        sources.fold(self.clone(), |case, new| case.with(new.path.as_str(), new.text.clone()))
    }
}

/// Tries the replacement of some text in one file.
fn edit(rig: &mut Rig, case: &Case, pixel: Pixel, [file, from, to]: [&str; 3]) -> Proof {
    let proposal = Proposal {
        label: Text::new("Edit"),
        cause: Text::new("Cause"),
        in_unity: Vec::new(),
        before: case.files(),
        after: case.clone().edited(file, from, to).files(),
        paths: vec![FilePath::new(file)],
    };
    let shot = rig.draw(case);
    let lab = Lab::warmed(rig.gpu.clone(), &rig.engine);
    rig.gpu.wait_for(Baseline::new(&lab, &shot.rendered).try_out(pixel, proposal)).unwrap()
}

fn costs(remedy: &Remedy) -> Vec<String> {
    remedy.costs.iter().map(|cost| cost.word(Lang::En)).collect()
}

fn glass_that_writes_depth() -> String {
    unlit("Transparent", &BLENDED.replace("Off", "On"))
}

/// Smoke of 3 × 1 units. Glass that is drawn first hides its middle third, and a post its left third.
fn smoke_behind_glass() -> Case {
    let objects = [
        pane("Glass", "glass", BLUE, [0.0; 3], [1.0; 2]),
        pane("Post", "solid", "[0, 1, 0]", [-1.0, 0.0, 0.0], [1.0; 2]),
        pane("Smoke", "smoke", RED, [0.0, 0.0, 1.0], [3.0, 1.0]),
    ];
    (flat("", &objects).with("glass.shader", glass_that_writes_depth()))
        .with("smoke.shader", unlit("Transparent+1", BLENDED))
}

#[test]
fn what_changes_for_another_reason_is_counted_and_named() {
    let mut rig = Rig::new();
    let case = smoke_behind_glass();
    let sorted = edit(&mut rig, &case, CENTRE, ["smoke.shader", "+1", "-1"]).remedy();
    assert_eq!((sorted.cured.count(), sorted.elsewhere.count()), (16 * 16, 0));
    assert_eq!(costs(&sorted), [""; 0]);
    // Half-clear blue over half-clear red over black.
    let [red, green, blue] = sorted.picture.color(CENTRE);
    assert!(red.abs_diff(64) <= 1 && green == 0 && blue.abs_diff(128) <= 1);

    let forced = ["smoke.shader", "ZWrite Off", "ZWrite Off ZTest Always"];
    let forced = edit(&mut rig, &case, CENTRE, forced).remedy();
    assert_eq!((forced.cured.count(), forced.elsewhere.count()), (16 * 16, 16 * 16));
    assert!(forced.elsewhere.contains(Pixel { x: 16, y: 32 }));
    assert_eq!(costs(&forced), ["Smoke also shows where Post hid it."]);
}

#[test]
fn a_setting_that_causes_a_finding_is_refused_even_beside_an_edit_to_another_object() {
    let rig = &mut Rig::new();
    let case = roofed("point", "pixel_lights = 4");
    let text = &case.files["scene.toml"];
    let unlit = case.clone().scene_edited("pixel_lights = 4", "pixel_lights = 0");
    for after in [unlit.clone(), unlit.keys("Roof", "queue = 2001")] {
        let whole = ["scene.toml", text, &after.files["scene.toml"]];
        let why = edit(rig, &case, on_floor(-3.0, -2.0), whole).refusal();
        assert!(why.contains("its light is lost"), "{why}");
    }
}

#[test]
fn an_edit_with_an_error_is_refused() {
    let broken = ["smoke.shader", "return _Color;", "return _Colour;"];
    let why = edit(&mut Rig::new(), &smoke_behind_glass(), CENTRE, broken).refusal();
    assert!(why.starts_with("It leaves an error") && why.contains("_Colour"), "{why}");
}

#[test]
fn two_edits_that_undo_each_other_are_both_refused() {
    let crossing = |queue: &str| {
        let objects = [
            object("Red", "quad", "glass", RED, "scale = [3, 2, 1]; rotation = [0, 40, 0]"),
            object("Blue", "quad", "other", BLUE, "scale = [3, 2, 1]; rotation = [0, -40, 0]"),
        ];
        flat("", &objects).with("other.shader", unlit(&format!("Transparent{queue}"), BLENDED))
    };
    let mut rig = Rig::new();
    for (from, to) in [("+1", "-1"), ("-1", "+1")] {
        let case = crossing(from);
        let wrong = rig.draw(&case).problems().remove(0).pixel;
        let why = edit(&mut rig, &case, wrong, ["other.shader", from, to]).refusal();
        assert!(why.starts_with("It only moves the problem"), "{why}");
    }
}

#[test]
fn an_edit_that_causes_a_finding_elsewhere_is_refused() {
    let objects = [
        pane("Wall", "solid", "[0, 1, 0]", [0.0; 3], [1.0; 2]),
        pane("Logo", "logo", "[1, 0, 0]", [0.0, 0.0, 1.0], [3.0, 1.0]),
        pane("Glass", "early", BLUE, [1.0, 0.0, 0.0], [1.0; 2]),
    ];
    let case = flat("", &objects)
        .with("logo.shader", unlit("Geometry+1", ""))
        .with("early.shader", unlit("Geometry+2", BLENDED))
        .with("solid.shader", unlit("Geometry+3", ""));
    // Drawn last, the logo paints over the glass in front of it.
    let later = ["logo.shader", "Geometry+1", "Geometry+4"];
    let why = edit(&mut Rig::new(), &case, CENTRE, later).refusal();
    assert!(why.starts_with("It causes a new problem elsewhere") && why.contains("Glass"), "{why}");
}

#[test]
fn a_fault_that_was_only_hidden_is_a_cost() {
    let objects = [
        pane("Cover", "cover", "[1, 1, 1]", [0.0; 3], [3.0, 1.0]),
        pane("Wall", "solid", "[1, 0, 0]", [1.0, 0.0, 1.0], [1.0; 2]),
        pane("Sign", "solid", "[0, 1, 0]", [1.0, 0.0, 1.0], [0.5; 2]),
    ];
    let case = flat("", &objects).with("cover.shader", unlit("Geometry+1", "Cull Back"));
    let remedy = edit(&mut Rig::new(), &case, CENTRE, ["cover.shader", "Back", "Front"]).remedy();
    let said = costs(&remedy);
    assert!(said[0].starts_with("It brings another problem to light: Sign"), "{said:?}");
}

#[test]
fn a_fault_that_shows_only_from_behind_is_a_cost() {
    // The wide pane is in front, but its centre is farther away, so it is drawn first.
    let objects = [
        object("Wide", "quad", "wide", RED, "position = [6, 0, 0]; scale = [16, 2, 1]"),
        object("Small", "quad", "glass", BLUE, "position = [0, 0, 0.3]; scale = [2, 2, 1]"),
    ];
    let two_sided = unlit("Transparent", &format!("{BLENDED} Cull Off"));
    let case = scene("position = [0, 0, -5]", &objects)
        .with("glass.shader", two_sided.clone())
        .with("wide.shader", two_sided);
    let shot = Rig::new().draw(&case);
    let finding = shot.at(CENTRE).findings().remove(0);
    assert_eq!(finding.code, Code::BlendedOutOfOrder);
    let said = costs(&shot.prove(CENTRE, &finding).remedy());
    assert!(said.iter().any(|cost| cost.starts_with("Seen from another side")), "{said:?}");
}

#[test]
fn lost_shadows_shared_shaders_and_more_draws_are_costs() {
    let mut rig = Rig::new();
    let case = roofed("directional", "").keys("Light", "shadow_resolution = 256");
    let transparent = ["floor.shader", "SubShader {", "SubShader { Tags { \"Queue\" = \"3000\" }"];
    let said = costs(&edit(&mut rig, &case, on_floor(2.0, 2.0), transparent).remedy());
    assert_eq!(
        said,
        ["Some of the shadow on Floor is lost.", "No shadow falls any more on Floor."]
    );

    let objects =
        [0.0, 1.5].map(|x| pane(&format!("At {x}"), "solid", "[1, 0, 0]", [x, 0.0, 0.0], [1.0; 2]));
    let pre_pass = ["solid.shader", "Pass {", "Pass { ColorMask 0 }\nPass {"];
    let said = costs(&edit(&mut rig, &flat("", &objects), CENTRE, pre_pass).remedy());
    let shared = "The shader or material is shared, so the edit also applies to At 1.5.";
    assert_eq!(said, [shared, "The frame takes 4 draws instead of 2."]);
}

#[test]
fn a_fix_must_rid_the_pixel_of_its_finding() {
    let mut rig = Rig::new();
    let shot = rig.draw(&smoke_behind_glass());
    let finding = shot.at(CENTRE).findings().remove(0);
    let remedy = shot.prove(CENTRE, &finding).remedy();
    assert_eq!((remedy.cured.count(), remedy.elsewhere.count()), (16 * 16, 0));

    // The fix of another finding in the same scene does nothing for this one.
    let sign = pane("Sign", "solid", RED, [0.0, 1.5, 0.0], [1.0; 2]);
    let case = smoke_behind_glass()
        .scene_edited("[[object]]\nname = 'Post'", &format!("{sign}[[object]]\nname = 'Post'"));
    let shot = rig.draw(&case);
    let other = shot.at(Pixel { x: 32, y: 8 }).findings().remove(0);
    let finding = Finding { fix: other.fix, ..shot.at(CENTRE).findings().remove(0) };
    let why = shot.prove(CENTRE, &finding).refusal();
    assert!(why.ends_with("was tried. The pixel still has the problem."), "{why}");
}

#[test]
fn another_object_that_is_lost_is_never_counted_as_cured() {
    let objects = [
        pane("Near", "solid", "[1, 0, 0]", [0.0; 3], [1.0; 2]),
        pane("Other", "solid", "[1, 0, 0]", [1.5, 0.0, 0.0], [0.5; 2]),
    ];
    let case = flat("", &objects).with("solid.shader", unlit("Geometry", "Cull Back"));
    let remedy = edit(&mut Rig::new(), &case, CENTRE, ["solid.shader", "Back", "Front"]).remedy();
    assert_eq!((remedy.cured.count(), remedy.elsewhere.count()), (16 * 16, 8 * 8));
    assert_eq!(costs(&remedy)[0], "Other no longer shows in some places.");
}
