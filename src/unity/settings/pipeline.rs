//! Which render pipeline a project uses, and the asset that sets it up.

use std::rc::Rc;

use super::{Graphics, Quality, scripts};
use crate::scene::import_record::AssetKind;
use crate::shader::shaderlab::Pipeline;
use crate::unity::hierarchy::Hierarchy;
use crate::unity::output::Output;
use crate::unity::project::Project;
use crate::unity::text::settings::SettingsNote;
use crate::unity::yaml::{Guid, UnityObject};

/// How many `.asset` files are opened in search of URP's, where no setting names it.
const MOST_SEARCHED: usize = 64;

pub enum PipelineAsset {
    /// The settings name none.
    BuiltIn,
    /// `None` if the asset is not at hand. The settings of Unity 6's template then stand in.
    Urp(Option<Rc<UnityObject>>),
    Hdrp,
    /// It is the project's own, or nothing tells.
    Unknown,
}

impl PipelineAsset {
    /// A quality level's asset takes the place of the project's.
    pub(super) fn read(
        project: &Project,
        hierarchy: &Hierarchy,
        quality: &Quality,
        graphics: &Graphics,
        output: &mut Output,
    ) -> Self {
        let named = [
            (&quality.file, &quality.pipeline_asset),
            (&graphics.file, &graphics.fields["m_CustomRenderPipeline"]),
        ];
        let mut is_unread = false;
        for (file, reference) in named {
            let (Some(file), Some(_)) = (file, reference.reference()) else { continue };
            match project.follow(file, reference, AssetKind::Settings) {
                Ok(asset) => return Self::of_asset(asset, output),
                Err(cause) => {
                    output.lacks(&cause, file, file.as_str());
                    output.stand_in(file.as_str(), SettingsNote::UnreadPipeline { cause });
                    is_unread = true;
                }
            }
        }
        match graphics.file {
            Some(_) if !is_unread => Self::BuiltIn,
            _ => Self::by_components(project, hierarchy, is_unread, output),
        }
    }

    /// HDRP is drawn with URP, which is the nearest.
    pub(super) fn pipeline(&self) -> Option<Pipeline> {
        match self {
            Self::BuiltIn => Some(Pipeline::BuiltIn),
            Self::Urp(_) | Self::Hdrp => Some(Pipeline::Urp),
            Self::Unknown => None,
        }
    }

    fn of_asset(asset: Rc<UnityObject>, output: &mut Output) -> Self {
        if is_urps(&asset) {
            Self::Urp(Some(asset))
        } else if scripts::guid_of(&asset) == Some(scripts::HDRP_ASSET) {
            output.stand_in(asset.file.as_str(), SettingsNote::Hdrp);
            Self::Hdrp
        } else {
            output.stand_in(asset.file.as_str(), SettingsNote::CustomPipeline);
            Self::Unknown
        }
    }

    /// URP and HDRP add a component of their own to each camera and light.
    fn by_components(
        project: &Project,
        hierarchy: &Hierarchy,
        is_unread: bool,
        output: &mut Output,
    ) -> Self {
        let has_any = |guids: &[Guid]| {
            let mut used = hierarchy.file.objects.iter().filter_map(|it| scripts::guid_of(it));
            used.any(|guid| guids.contains(&guid))
        };
        if has_any(&[scripts::HDRP_CAMERA, scripts::HDRP_LIGHT]) {
            output.stand_in(hierarchy.file.path.as_str(), SettingsNote::Hdrp);
            Self::Hdrp
        } else if is_unread {
            Self::Urp(None)
        } else if has_any(&[scripts::URP_CAMERA, scripts::URP_LIGHT, scripts::LIGHT_2D]) {
            let found = any_urp_asset(project);
            if let Some(asset) = &found {
                output.stand_in(asset.file.as_str(), SettingsNote::FoundAsset);
            }
            Self::Urp(found)
        } else {
            Self::Unknown
        }
    }
}

/// A project's own script may derive from URP's, and then has its fields.
fn is_urps(asset: &UnityObject) -> bool {
    scripts::guid_of(asset) == Some(scripts::URP_ASSET) || !asset["m_RendererDataList"].is_absent()
}

/// Of several, the one with the longest shadows is taken for the highest quality.
fn any_urp_asset(project: &Project) -> Option<Rc<UnityObject>> {
    let paths = project.paths().filter(|path| path.has_extension("asset"));
    let files = paths.filter(|path| path.as_str().starts_with("Assets/")).take(MOST_SEARCHED);
    let may_be = |path: &_| project.text(path).is_ok_and(|it| it.contains("m_RendererDataList"));
    let assets = files
        .filter(|path| may_be(path))
        .filter_map(|path| project.file(path).ok()?.objects.iter().find(|it| is_urps(it)).cloned());
    let reach = |asset: &UnityObject| asset["m_ShadowDistance"].number().unwrap_or(0.0);
    assets.max_by(|a, b| reach(a).total_cmp(&reach(b)))
}
