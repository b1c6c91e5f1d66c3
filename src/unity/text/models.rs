//! What cannot be read of a model or a mesh, and what is drawn in its place.

use super::files::Unread;
use crate::base::files::FilePath;
use crate::scene::text::Limit;

messages! {
    /// Each follows the name of an object.
    pub enum MeshNote {
        Box { mesh: Option<MeshName>, size: BoxSize, cause: Unread } =>
            "Its mesh{mesh} is drawn as a box {size}. {cause}", "它的网格{mesh}用一个{size}方块代替。{cause}";
        OnlyMesh { path: FilePath, id: i64 } =>
            "It asks `{path}` for mesh {id}, which is not there. The model's only mesh is drawn. If Unity shows the mesh as missing, assign it again.",
            "它引用了 `{path}` 中的网格 {id}，但其中没有这个网格，因此绘制模型中唯一的网格。如果 Unity 显示网格丢失，请重新指定。";
        WholeGltf { path: FilePath } =>
            "All of `{path}` is drawn as one mesh, without the file's own materials. Unity reads glTF with a package, whose objects whypixel does not know.",
            "`{path}` 整体作为一个网格绘制，不使用文件自带的材质。Unity 借助包来读取 glTF，whypixel 不了解它生成的对象。";
        BlendShapes =>
            "Its blend shapes are not applied, so the mesh has its plain shape.", "没有应用它的混合形状，因此网格保持原始形状。";
        LostBones =>
            "Some of its bones are not in the scene, so the mesh is drawn as it was modelled, and may have another pose in Unity.",
            "它的部分骨骼不在场景中，因此网格按建模时的样子绘制，在 Unity 中的姿势可能不同。";
        NoRoomToPose { megabytes: usize } =>
            "The mesh is drawn as it was modelled, not as its bones pose it: the scene's meshes already take {megabytes} MB.",
            "网格按建模时的样子绘制，没有按骨骼摆姿势：场景中的网格已占用 {megabytes} MB。";
        NotTriangles =>
            "Its mesh has lines or points, which are not drawn.", "它的网格含有线或点，这些不会被绘制。";
        LongUvs =>
            "Its mesh has UVs of three or four numbers. Shaders get only the first two.", "它的网格含有三维或四维的 UV，着色器只能得到前两个数。";
        ManySubMeshes { most: usize } =>
            "Only the first {most} sub-meshes of its mesh are drawn.", "只绘制它的网格的前 {most} 个子网格。";
    }

    pub enum MeshName {
        Quoted { name: String } => " `{name}`", " `{name}` ";
    }

    pub enum BoxSize {
        Bounds => "of the same size", "同样大小的";
        Collider => "the size of its collider", "与碰撞体同样大小的";
        Unknown => "of a guessed size", "大小为猜测值的";
    }

    /// Each is one or two whole sentences.
    pub enum MeshFault {
        Format { path: FilePath } =>
            "`{path}` is in a format that whypixel does not read. Export the model as FBX, and use that in Unity.",
            "whypixel 不支持 `{path}` 的格式。请把模型导出为 FBX，并在 Unity 中改用它。";
        Fbx { path: FilePath, fault: FbxFault } => "`{path}` cannot be read: {fault}", "无法读取 `{path}`：{fault}";
        Compressed { path: FilePath } =>
            "The mesh in `{path}` is compressed. Save it with Mesh Compression set to Off.",
            "`{path}` 中的网格经过了压缩。请把 Mesh Compression 设为 Off 后重新保存。";
        Field { path: FilePath, field: &'static str } =>
            "The mesh in `{path}` is damaged: its `{field}` is missing or does not fit the rest.",
            "`{path}` 中的网格已损坏：`{field}` 缺失，或与其余部分不符。";
        TooLarge { path: FilePath, limit: Limit } => "The mesh in `{path}` is too large: {limit}", "`{path}` 中的网格过大：{limit}";
        ManyObjects { path: FilePath, most: usize } =>
            "`{path}` has more than {most} objects. Export it in parts.", "`{path}` 中的对象超过了 {most} 个。请分成几部分导出。";
        NoRoom { megabytes: usize } =>
            "The scene's other meshes already take {megabytes} MB.", "场景中的其他网格已占用 {megabytes} MB。";
    }

    /// Each ends a sentence.
    pub enum FbxFault {
        NotFbx => "it is not an FBX file, or it holds no objects.", "它不是 FBX 文件，或者其中没有对象。";
        Version { version: u32 } =>
            "its version of binary FBX, {version}, is not read. Export it as FBX 2011 or later.",
            "不支持它的二进制 FBX 版本 {version}。请导出为 FBX 2011 或更新的版本。";
        Binary { byte: usize } => "it is damaged or cut short at byte {byte}.", "它在第 {byte} 字节处损坏或被截断。";
        Line { line: usize } => "it is damaged or cut short at line {line}.", "它在第 {line} 行损坏或被截断。";
        Part { part: String } =>
            "its `{part}` data is damaged, or does not fit the rest of the file.", "其中的 `{part}` 数据已损坏，或与文件的其余部分不符。";
        TooDeep { most: usize } => "its records are nested more than {most} deep.", "其中记录的嵌套超过了 {most} 层。";
        ManyValues { millions: usize } =>
            "it has more than {millions} million records and values. Export it in parts.",
            "其中的记录和值超过了 {millions} 百万个。请分成几部分导出。";
        ManyNumbers { part: String } =>
            "its `{part}` data is too large. Export it in parts, or with fewer faces.", "其中的 `{part}` 数据过大。请分成几部分导出，或减少面数。";
        ConcaveFaces =>
            "its concave faces have too many corners. Export it as triangles.", "其中凹多边形的角点过多。请导出为三角形。";
        Limit { limit: Limit } => "{limit}", "{limit}";
    }
}
