//! What an import says about materials and shaders.

use super::files::Unread;
use crate::base::files::FilePath;
use crate::base::text::Text;

messages! {
    pub enum MaterialNote {
        Unassigned =>
            "It has no material where it needs one, so it is magenta, as in Unity.", "它缺少材质，所以显示为洋红色，和 Unity 中一样。";
        Unread { cause: Unread } =>
            "Its material cannot be read, so it has a plain stand-in. {cause}", "无法读取它的材质，改用简单的替身。{cause}";
        NoParent { material: String, cause: Unread } =>
            "The material `{material}` is a variant, and the values that it inherits are left out. {cause}",
            "材质 `{material}` 是变体，它继承的值没有导入。{cause}";
        Shaderless { material: String } =>
            "The material `{material}` has no shader, so it is magenta, as in Unity.", "材质 `{material}` 没有着色器，所以显示为洋红色，和 Unity 中一样。";
        NoShader { cause: Unread } =>
            "Its shader cannot be used, so a striped stand-in is drawn. {cause}", "无法使用它的着色器，改画带条纹的替身。{cause}";
        FromValues { material: String, cause: Unread } =>
            "The shader of the material `{material}` cannot be used. A striped stand-in has the material's colour, texture and queue, and the render state that its values suggest. {cause}",
            "无法使用材质 `{material}` 的着色器。带条纹的替身使用这个材质的颜色、纹理和队列，渲染状态根据材质的值推测。{cause}";
        NoSkyShader { material: String, cause: Unread } =>
            "The shader of the material `{material}` cannot be used, so Unity's default sky stands in. {cause}",
            "无法使用材质 `{material}` 的着色器，改用 Unity 的默认天空。{cause}";
        Nearest { shader: String, nearest: String } =>
            "whypixel does not have Unity's shader `{shader}`, so `{nearest}` stands in.", "whypixel 没有 Unity 的着色器 `{shader}`，改用 `{nearest}`。";
        Lacking { material: String, feature: &'static str } =>
            "The material `{material}` uses `{feature}`, which whypixel's version of its shader does not have.",
            "材质 `{material}` 使用了 `{feature}`，whypixel 版本的着色器没有这项功能。";
        Marked { path: FilePath, cause: Text } =>
            "whypixel cannot run the shader `{path}`. A striped stand-in is drawn with its passes, queue and render state. {cause}",
            "whypixel 无法运行着色器 `{path}`，改用它的 Pass、队列和渲染状态绘制带条纹的替身。{cause}";
        Broken { path: FilePath, error: Text } =>
            "The shader `{path}` has an error, so it is drawn magenta. {error}", "着色器 `{path}` 有错误，所以画成洋红色。{error}";
        NeedsUrp { shader: String } =>
            "The shader `{shader}` is written for URP, and the project uses the Built-in Render Pipeline, so it is drawn magenta.",
            "着色器 `{shader}` 是为 URP 编写的，而项目使用内置渲染管线，所以画成洋红色。";
        Graph { path: FilePath } =>
            "`{path}` is a Shader Graph, whose nodes whypixel does not run. A striped stand-in has its Graph Settings, its colour and its main texture.",
            "`{path}` 是 Shader Graph，whypixel 不运行它的节点。带条纹的替身使用它的 Graph Settings、颜色和主纹理。";
        NoTarget { path: FilePath } =>
            "The Shader Graph `{path}` has no target for the project's render pipeline, so it is magenta, as in Unity. Add one under Graph Settings > Active Targets.",
            "Shader Graph `{path}` 没有对应项目渲染管线的目标，所以显示为洋红色，和 Unity 中一样。请在 Graph Settings > Active Targets 中添加。";
    }

    pub enum ShaderFault {
        At { path: FilePath, line: usize, what: Text } => "`{path}`, line {line}: {what}", "`{path}` 第 {line} 行：{what}";
        NoPackage { package: String } =>
            "The package `{package}` is not among the files. Unity puts it in `Library/PackageCache` when it opens the project.",
            "文件中没有包 `{package}`。Unity 打开项目时会把它放进 `Library/PackageCache`。";
        NoInclude { name: String } => "The include `{name}` is not among the files.", "文件中没有它包含的 `{name}`。";
        Outside { name: String } =>
            "The include `{name}` leads outside the project, and is not read.", "它包含的 `{name}` 指向项目之外，不会被读取。";
        Older { error: Text } =>
            "The project is for an older Unity, and whypixel has the includes of Unity 6. {error}",
            "项目使用较旧的 Unity，而 whypixel 的包含文件对应 Unity 6。{error}";
        HighDefinition { path: FilePath } => "`{path}` is part of HDRP, which whypixel does not run.", "`{path}` 属于 HDRP，whypixel 不运行它。";
        NoShader { path: FilePath } => "`{path}` is neither a `.shader` file nor a Shader Graph.", "`{path}` 既不是 `.shader` 文件，也不是 Shader Graph。";
        NoGraph { path: FilePath } => "`{path}` holds no graph.", "`{path}` 中没有图。";
        NotJson => "it is not valid JSON", "它不是有效的 JSON";
        LargeGraph { path: FilePath, megabytes: usize } =>
            "`{path}` is larger than {megabytes} MB, the limit for a Shader Graph.", "`{path}` 超过了 Shader Graph 的大小上限 {megabytes} MB。";
        OwnAncestor { path: FilePath, most: usize } =>
            "`{path}` is a variant of itself, or one of a chain of more than {most}.", "`{path}` 是它自己的变体，或者变体链超过了 {most} 层。";
    }
}
