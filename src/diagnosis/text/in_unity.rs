//! Where a setting is in Unity. Its labels stay in English, as most people's editors show them.

use crate::base::text::{Lang, Text, Wording};
use crate::scene::text::Label;

/// A path of Unity's labels. In Chinese the setting's name follows it.
pub struct Glossed {
    pub path: Text,
    pub gloss: Option<Label>,
}

impl Wording for Glossed {
    fn word(&self, lang: Lang) -> String {
        let path = self.path.word(lang);
        match &self.gloss {
            Some(gloss) if lang == Lang::Zh => format!("{path}（{}）", gloss.word(lang)),
            _ => path,
        }
    }
}

messages! {
    pub enum MaterialOf {
        Object { name: Text } => "Material of {name}", "{name} 的材质";
        Effect { name: String } => "Material of the effect {name}", "效果 {name} 的材质";
        Sky => "Skybox Material", "天空盒材质";
        Texture { property: String } => "Texture in {property}", "{property} 的纹理";
    }

    pub enum InUnity {
        On { owner: Text, path: String } => "{owner} > {path}", "{owner} > {path}";
        Note { owner: Text, note: Unlisted } => "{owner}: {note}", "{owner}：{note}";
        None { name: String } => "Unity has no setting for `{name}`.", "Unity 中没有与 `{name}` 对应的设置。";
        Command { file: String, line: usize, name: String } => "{file}:{line}, `{name}`", "{file}:{line}，`{name}`";
        NewCommand { file: String, name: String } => "{file}, a new `{name}`", "{file}，新增 `{name}`";
        Tag { file: String, name: &'static str } => "{file}, the SubShader's tag `{name}`", "{file}，SubShader 的 `{name}` 标签";
        Properties { file: String } => "{file}, in `Properties`", "{file}，`Properties` 块";
        Line { file: String, line: usize } => "{file}:{line}", "{file}:{line}";
        Pass { file: String, line: usize } => "{file}:{line}, the Pass that begins there", "{file}:{line}，从这一行开始的 Pass";
        WrittenPass { file: String, line: usize } => "{file}:{line}, a whole new Pass", "{file}:{line}，新写的整个 Pass";
        CopyFromArchive { shader: String } =>
            "`{shader}` cannot be edited. Take its source from \"Built-in shaders\" in Unity's download archive, rename it, and choose it as the material's Shader.",
            "`{shader}` 不能直接修改。请从 Unity 下载页面的 Built-in shaders 中取得源码，改名后在材质的 Shader 中选用它。";
        CopyFromPackage { shader: String } =>
            "`{shader}` cannot be edited. Copy it from Packages > Universal RP > Shaders into Assets, rename it, and choose it as the material's Shader.",
            "`{shader}` 不能直接修改。请把它从 Packages > Universal RP > Shaders 复制到 Assets，改名后在材质的 Shader 中选用它。";
        Feature { feature: Text } => "Universal Renderer > {feature}", "Universal Renderer > {feature}";
        AddFeature => "Universal Renderer > Add Renderer Feature > Render Objects", "Universal Renderer > Add Renderer Feature > Render Objects（添加渲染器功能）";
        MoveFeature =>
            "Universal Renderer > the feature's menu > Move Up or Move Down", "Universal Renderer > 该功能的菜单 > Move Up 或 Move Down";
        Hierarchy => "The Hierarchy window", "Hierarchy（层级）窗口";
        Duplicate { object: Text } =>
            "Duplicate the material with Edit > Duplicate, and drag the copy onto {object}.",
            "用 Edit > Duplicate（复制）复制这个材质，再把副本拖到 {object} 上。";
        Global { name: String } =>
            "A script sets `{name}`, with `Shader.SetGlobalFloat` or its kin.", "`{name}` 由脚本设置，用 `Shader.SetGlobalFloat` 之类的方法。";
        UrpQueue { owner: Text } =>
            "{owner} > Advanced Options > Sorting Priority, which adds up to 50 either way to the queue of its Surface Type. Any other queue needs `Material.renderQueue` in a script.",
            "{owner} > Advanced Options > Sorting Priority（排序优先级），它在 Surface Type 决定的队列上最多加减 50。其他队列要在脚本中设置 `Material.renderQueue`。";
        NewProperty { owner: Text, name: String } =>
            "{owner} > `{name}`, once the shader declares it", "{owner} > `{name}`（着色器声明它之后才会出现）";
        Hidden { owner: Text, name: String } =>
            "{owner}: the Inspector hides `{name}`. Set it in a script, with `Material.SetFloat` or its kin.",
            "{owner}：Inspector 不显示 `{name}`。请在脚本中用 `Material.SetFloat` 之类的方法设置。";
        Derived { owner: Text, name: String, mode: String } =>
            "{owner}: the Inspector sets `{name}` from {mode}. For another value, call `Material.SetFloat` in a script.",
            "{owner}：Inspector 根据 {mode} 设置 `{name}`。要用别的值，请在脚本中调用 `Material.SetFloat`。";
    }

    /// A setting that is in no field of the editor, or not in one alone.
    pub enum Unlisted {
        Ours => "This setting is whypixel's own. Unity has none like it.", "这是 whypixel 自己的设置，Unity 没有对应项。";
        ReversedZ =>
            "Unity has no such setting. Depth is reversed on Direct3D, Metal and Vulkan, and not on OpenGL or WebGL.",
            "Unity 没有这项设置。深度在 Direct3D、Metal 和 Vulkan 上是反向的，在 OpenGL 和 WebGL 上则不是。";
        UrpSortMode =>
            "With the 2D Renderer it is in Renderer 2D Data > General > Transparency Sort Mode and Axis. With the Universal Renderer a script sets `Camera.transparencySortMode` and `transparencySortAxis`.",
            "使用 2D Renderer 时，它位于 Renderer 2D Data > General > Transparency Sort Mode 和 Axis。使用 Universal Renderer 时，要用脚本设置 `Camera.transparencySortMode` 和 `transparencySortAxis`。";
        MissingUvs =>
            "Unity has no such setting. Give the mesh the UV set that the shader reads.", "Unity 没有这项设置。请给网格加上着色器要读取的那套 UV。";
        DepthFormat =>
            "The platform chooses the screen's depth format. A render texture has its own: Render Texture > Depth Stencil Format.",
            "屏幕的深度格式由平台决定。渲染纹理有自己的设置：Render Texture > Depth Stencil Format（深度模板格式）。";
        UrpDepthFormat =>
            "Universal Renderer > Rendering > Depth Attachment Format. A render texture has its own: Render Texture > Depth Stencil Format.",
            "Universal Renderer > Rendering > Depth Attachment Format（深度附件格式）。渲染纹理有自己的设置：Render Texture > Depth Stencil Format。";
        DepthTexture =>
            "URP Asset > Rendering > Depth Texture switches it on, and Universal Renderer > Rendering > Depth Texture Mode says how it is made. The SSAO Renderer Feature asks for normals too.",
            "在 URP Asset > Rendering > Depth Texture（深度纹理）开启，生成方式由 Universal Renderer > Rendering > Depth Texture Mode 决定。SSAO 这个 Renderer Feature 还会要求法线。";
        Convert =>
            "Window > Rendering > Render Pipeline Converter converts materials with Unity's own shaders. Your own have to be ported.",
            "Window > Rendering > Render Pipeline Converter（渲染管线转换器）只能转换使用 Unity 自带着色器的材质。你自己的着色器需要移植。";
        Image => "drag the image into that slot of the material.", "把图片拖进材质的这个槽位。";
        Inspector =>
            "choose another Rendering Mode or Surface Type in the Inspector, and then the one that you want. Unity then sets the blend state, the keywords and the queue.",
            "在 Inspector 中先选另一种 Rendering Mode 或 Surface Type，再选回想要的那种。Unity 随即会设置混合状态、关键字和队列。";
        DisabledPasses =>
            "call `Material.SetShaderPassEnabled` in a script, or edit Disabled Shader Passes with the Inspector in Debug mode.",
            "在脚本中调用 `Material.SetShaderPassEnabled`，或者把 Inspector 切换到 Debug 模式后修改 Disabled Shader Passes。";
        OverrideTag => "call `Material.SetOverrideTag` in a script.", "在脚本中调用 `Material.SetOverrideTag`。";
        Keywords =>
            "a toggle in the Inspector sets the keyword, if the shader has one. Otherwise call `Material.EnableKeyword` or `DisableKeyword` in a script.",
            "如果着色器提供了开关，就在 Inspector 里切换；否则在脚本中调用 `Material.EnableKeyword` 或 `DisableKeyword`。";
        Parent => "drag it onto its parent in the Hierarchy.", "在 Hierarchy（层级）窗口中把它拖到父对象上。";
        MeshLayer =>
            "add a Sorting Group and set its Sorting Layer, or set `Renderer.sortingLayerName` in a script.",
            "添加 Sorting Group 并设置 Sorting Layer（排序图层），或在脚本中设置 `Renderer.sortingLayerName`。";
        MeshOrder =>
            "add a Sorting Group and set its Order in Layer, or set `Renderer.sortingOrder` in a script. A Sprite Renderer has its own Order in Layer.",
            "添加 Sorting Group 并设置 Order in Layer（图层顺序），或在脚本中设置 `Renderer.sortingOrder`。Sprite Renderer 自带 Order in Layer。";
        CanvasOrder =>
            "a canvas draws in the order of the Hierarchy, so move it there. Or give it a Canvas of its own, with Override Sorting.",
            "画布按 Hierarchy（层级）中的顺序绘制，请在那里调整它的位置；或者给它单独的 Canvas，并勾选 Override Sorting。";
        UrpRenderMode =>
            "URP chooses between per-pixel and per-vertex for all lamps at once, in URP Asset > Lighting > Additional Lights.",
            "URP 对所有附加光源统一选择逐像素或逐顶点，见 URP Asset > Lighting > Additional Lights。";
        UrpDepthBias =>
            "URP Asset > Shadows > Depth Bias, or for this light alone, Light > Shadows > Bias set to Custom, then Depth.",
            "URP Asset > Shadows > Depth Bias（深度偏差）；只改这个光源，则把 Light > Shadows > Bias 设为 Custom，再调 Depth。";
        UrpNormalBias =>
            "URP Asset > Shadows > Normal Bias, or for this light alone, Light > Shadows > Bias set to Custom, then Normal.",
            "URP Asset > Shadows > Normal Bias（法线偏差）；只改这个光源，则把 Light > Shadows > Bias 设为 Custom，再调 Normal。";
        UrpReceive =>
            "in URP this is on the material, as Surface Options > Receive Shadows.", "在 URP 中这项设置在材质上：Surface Options > Receive Shadows（接收阴影）。";
        BlitPass => "It is the last argument of `Graphics.Blit`, in the camera's script.", "它是摄像机脚本中 `Graphics.Blit` 的最后一个参数。";
    }
}
