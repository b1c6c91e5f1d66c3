//! Notes about renderers, about components that are not read, and about what the last step mends.

use crate::base::text::Text;

messages! {
    pub enum RendererNote {
        NoMesh =>
            "Its renderer has no mesh, so nothing is drawn. If a script makes the mesh, it is left out, since scripts are not run.",
            "它的渲染器没有网格，因此不绘制任何内容。如果网格由脚本生成，那么它已被略去，因为这里不运行脚本。";
        NoMaterials =>
            "Its renderer's list of materials is empty, so nothing is drawn.", "它的渲染器的材质列表为空，因此不绘制任何内容。";
        ManyMaterials { most: usize } => "Only its first {most} materials are drawn.", "只绘制它的前 {most} 个材质。";
        Batched =>
            "It was saved as a part of a static batch, as in a built game, and is left out. Assign its own mesh in Unity.",
            "它是作为静态批处理的一部分保存的（就像在构建好的游戏中那样），因此已略去。请在 Unity 中为它指定它自己的网格。";
        Baked =>
            "It is static, so Unity may light it from a baked lightmap. That is left out, and it is lit in real time.",
            "它是静态对象，Unity 可能用烘焙的光照贴图照亮它。光照贴图已略去，这里改用实时光照。";
        VertexStreams =>
            "Its additional vertex streams, such as painted colours, are left out.", "它的附加顶点流（例如绘制上去的颜色）已略去。";
        Flattened =>
            "Its scale is 0 along one axis. It is drawn very thin instead, and its lighting may differ from Unity's.",
            "它在一个轴上的缩放为 0。这里把它画得非常薄，其光照可能与 Unity 中的不同。";
        Lod { level: usize } =>
            "Its LOD Group is fixed at LOD {level}, which suits the main camera. Unity chooses again for each camera, and as it moves.",
            "它的 LOD 组固定在适合主摄像机的 LOD {level}。Unity 会为每个摄像机分别选择，并随摄像机移动而改变。";
        LodCulled =>
            "Its LOD Group culls it, since it is too small from the main camera. It stays hidden from every view.",
            "从主摄像机看它太小，因此被它的 LOD 组剔除。它在所有视角下都保持隐藏。";
    }

    pub enum ComponentNote {
        Script { name: String } =>
            "The script `{name}` is not run, so whatever it draws, moves or sets is left out.",
            "脚本 `{name}` 不会运行，因此它绘制、移动或设置的内容都已略去。";
        UnknownScript { guid: String } =>
            "One of its scripts is not run, so whatever that draws, moves or sets is left out. It is in a package or not among the files, and has the GUID `{guid}`.",
            "它的一个脚本不会运行，因此该脚本绘制、移动或设置的内容都已略去。该脚本位于某个包中，或者不在文件中，其 GUID 为 `{guid}`。";
        MissingScript => "One of its scripts is missing, in Unity too.", "它的一个脚本已丢失，在 Unity 中也是如此。";
        Moves { name: String } =>
            "Its {name} is left out, since animation is not played. It is shown as it was saved.",
            "这里不播放动画，因此略去了它的 {name}。它按保存时的样子显示。";
        InModel { name: String } =>
            "Its {name} is left out, since the cameras and lights in a model's file are not read.",
            "模型文件中的摄像机和光源不会被读取，因此略去了它的 {name}。";
        Terrain => "Its Terrain is left out, with its trees and grass.", "它的地形（Terrain）连同树木和草都已略去。";
        ReflectionProbe =>
            "Its Reflection Probe is left out. Surfaces near it reflect the sky instead.",
            "它的反射探针已略去，附近的表面改为反射天空。";
        LightProbes { name: String } =>
            "Its {name} is left out. Objects near it get the ambient light instead of baked light.",
            "它的 {name} 已略去，附近的对象得到的是环境光，而不是烘焙光照。";
        Other { name: String } =>
            "Its {name} is left out, since whypixel does not draw that component.", "whypixel 不绘制 {name} 组件，因此已将其略去。";
    }

    pub enum Framing {
        Camera =>
            "It has no camera that draws to the screen, so one is added that shows all of it.",
            "其中没有绘制到屏幕的摄像机，因此添加了一个能看到全部内容的摄像机。";
        Light => "A prefab is lit by the scene that it is put in, so a directional light is added.", "预制件由它所在的场景照亮，因此添加了一个平行光。";
    }

    pub enum Mended {
        Reset { key: String, cause: Text } => "Its `{key}` is left at the default. {cause}", "它的 `{key}` 保留为默认值。{cause}";
        LeftOut { cause: Text } => "It is left out, so that the rest can be drawn. {cause}", "为了能绘制其余部分，它已被略去。{cause}";
        NoShadows { cause: Text } =>
            "Its shadows are left out, so that the rest can be drawn. {cause}", "为了能绘制其余部分，它的阴影已被略去。{cause}";
        Failed { cause: Text } => "The scene cannot be drawn, even with parts left out. {cause}", "即使略去一部分内容，场景仍然无法绘制。{cause}";
    }
}
