//! From a file's axes, units and pivots to Unity's transforms.

use glam::{DMat3, DMat4, DQuat, DVec3};

use super::document::Object;
use super::record::Record;
use crate::unity::models::contents::ModelNode;
use crate::unity::models::settings::ImportSettings;

#[derive(Clone, Copy)]
pub struct Space {
    /// Unity's axes from the file's, for the space of every node and mesh. It mirrors.
    axes: DMat3,
    /// What the top nodes are turned by, after that, so that the file's up is Unity's.
    upright: DQuat,
    /// Unity's units for one of the file's.
    scale: f64,
}

impl Space {
    pub fn new(file: &Record, settings: &ImportSettings) -> Self {
        let number = |name: &str| file.property(name)?.first()?.number();
        let axis = |name: &str, usual: f64| {
            let along = DVec3::AXES.get(number(name).unwrap_or(usual) as usize)?;
            Some(*along * number(&format!("{name}Sign")).map_or(1.0, |sign| 1_f64.copysign(sign)))
        };
        let up = axis("UpAxis", 1.0).unwrap_or(DVec3::Y);
        let usual_front = if up.z == 0.0 { DVec3::Z } else { DVec3::NEG_Y };
        let front =
            axis("FrontAxis", 2.0).filter(|front| front.dot(up) == 0.0).unwrap_or(usual_front);
        let upright = DMat3::from_cols(up.cross(front), up, front).transpose();
        let centimetres =
            number("UnitScaleFactor").filter(|it| it.is_normal() && *it > 0.0).unwrap_or(1.0);
        let scale =
            settings.scale * if settings.uses_file_scale { centimetres / 100.0 } else { 1.0 };
        if settings.bakes_axes {
            let axes = DMat3::from_diagonal(DVec3::new(1.0, 1.0, -1.0)) * upright;
            return Self { axes, upright: DQuat::IDENTITY, scale };
        }
        let axes = DMat3::from_diagonal(DVec3::new(-1.0, 1.0, 1.0));
        Self { axes, upright: DQuat::from_mat3(&(axes * upright * axes)), scale }
    }

    /// From a node's own space in the file to that of its GameObject, which lies at the node's pivot.
    pub fn of_node(&self, node: Object) -> DMat4 {
        DMat4::from_mat3(self.axes * self.scale) * DMat4::from_translation(-pivot(node))
    }

    /// From the space of a node's vertices to that of its GameObject.
    pub fn of_vertices(&self, node: Object) -> DMat4 {
        self.of_node(node)
            * DMat4::from_scale_rotation_translation(
                node.vector("GeometricScaling").unwrap_or(DVec3::ONE),
                turn(offset(node, "GeometricRotation"), XYZ),
                offset(node, "GeometricTranslation"),
            )
    }

    /// Gives a node its position, rotation and scale.
    pub fn place(&self, placed: &mut ModelNode, node: Object, parent: Option<Object>) {
        let rotation = rotation(node);
        let scale = node.vector("Lcl Scaling").unwrap_or(DVec3::ONE);
        let scaling_pivot = offset(node, "ScalingPivot");
        let scaled_pivot =
            offset(node, "ScalingOffset") + scaling_pivot + scale * (pivot(node) - scaling_pivot);
        let position = offset(node, "Lcl Translation")
            + offset(node, "RotationOffset")
            + pivot(node)
            + rotation * (scaled_pivot - pivot(node))
            - parent.map_or(DVec3::ZERO, pivot);
        let upright = if parent.is_none() { self.upright } else { DQuat::IDENTITY };
        let mirrored = self.axes * DMat3::from_quat(rotation) * self.axes.transpose();
        placed.position = (upright * (self.axes * position * self.scale)).as_vec3();
        placed.rotation = (upright * DQuat::from_mat3(&mirrored)).as_quat();
        placed.scale = (self.axes.abs() * scale).as_vec3();
    }
}

/// FBX's rotation orders by their numbers. Each names first the axis that is turned about first.
const ORDERS: [[usize; 3]; 6] = [XYZ, [0, 2, 1], [1, 2, 0], [1, 0, 2], [2, 0, 1], [2, 1, 0]];
const XYZ: [usize; 3] = [0, 1, 2];

fn turn(degrees: DVec3, order: [usize; 3]) -> DQuat {
    let about = |axis: usize| DQuat::from_axis_angle(DVec3::AXES[axis], degrees[axis].to_radians());
    about(order[2]) * about(order[1]) * about(order[0])
}

fn rotation(node: Object) -> DQuat {
    let angles = offset(node, "Lcl Rotation");
    if node.number("RotationActive") == Some(0.0) {
        return turn(angles, XYZ);
    }
    let order = node.number("RotationOrder").and_then(|order| ORDERS.get(order as usize));
    turn(offset(node, "PreRotation"), XYZ)
        * turn(angles, *order.unwrap_or(&XYZ))
        * turn(offset(node, "PostRotation"), XYZ).inverse()
}

fn offset(node: Object, property: &str) -> DVec3 {
    node.vector(property).unwrap_or_default()
}

fn pivot(node: Object) -> DVec3 {
    offset(node, "RotationPivot")
}
