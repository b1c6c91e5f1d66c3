//! Calls. An `out` argument is copied in and out through a temporary, as HLSL defines it, so no two
//! pointers ever meet.

use super::Writer;
use super::code::{Code, Form, list};
use super::names::numeric;
use crate::shader::cg::Notes;
use crate::shader::cg::handle::FunctionId;
use crate::shader::cg::intrinsics::{DEPTH_RANGE, Intrinsic, NAN_TESTS, Shapes, Wgsl};
use crate::shader::cg::report::Place;
use crate::shader::cg::typed::{Argument, Callee, Direction};
use crate::shader::cg::types::{Scalar, Type};

impl Writer<'_> {
    pub(super) fn call(
        &mut self,
        callee: Callee,
        arguments: &[Argument],
        ty: &Type,
        place: Place,
    ) -> Code {
        let is_reading = self.options.notes == Notes::Reads;
        let mut outs = Vec::new();
        let mut values = self.in_order(arguments.len(), |this, index| match &arguments[index] {
            Argument { direction: Direction::In, value, .. } => this.expr(value).passed(),
            out => {
                let target = this.target(&out.value);
                let name = this.temporary();
                let initial = match out.direction {
                    Direction::InOut => this.load(&target),
                    _ => this.zero(&out.ty),
                };
                let initial = this.convert(initial, &out.ty);
                this.line(format!("var {name} = {};", initial.text));
                outs.push((target, Code::path(&name, &out.ty), &out.value));
                Code::path(format!("&{name}"), &Type::Void)
            }
        });
        let mut result = match callee {
            Callee::Function(id) => {
                self.frame.effects += 1;
                let textures: Vec<_> = values.iter().filter_map(Code::resource).collect();
                values.retain(|value| value.resource().is_none());
                values.extend(is_reading.then(|| self.line_argument(place)));
                let name = self.copy_name(id, textures);
                self.invoke(&name, &values, ty)
            }
            Callee::Intrinsic(intrinsic) if intrinsic.name == DEPTH_RANGE => {
                self.depth_range(values, ty)
            }
            Callee::Intrinsic(intrinsic) => {
                self.pair_up(&mut values);
                match is_reading.then(|| intrinsic.sampling()).flatten() {
                    Some(sampling) => self.noted_sample(intrinsic, sampling, values, ty, place),
                    None => self.intrinsic(intrinsic, arguments, values, ty),
                }
            }
        };
        if !outs.is_empty() {
            result = self.reusable(result);
        }
        for (target, value, written) in outs {
            let value = self.convert(value, &written.ty);
            self.store(&target, value);
            self.watch_assigned(written);
        }
        result
    }

    /// A function that takes textures is written once for each set that it is called with. Chrome
    /// pairs every texture that reaches a parameter with every sampler that does, and would refuse
    /// a depth texture beside a filtered one.
    pub(super) fn copy_name(&mut self, id: FunctionId, textures: Vec<String>) -> String {
        let name = &self.names.functions[&id];
        let copy = (id, textures);
        if copy.1.is_empty() {
            return name.clone();
        }
        let number = self.copies.iter().position(|known| *known == copy).unwrap_or_else(|| {
            self.copies.push(copy);
            self.copies.len() - 1
        });
        format!("wp_copy{number}_{name}")
    }

    /// Calls a function that is written in WGSL, and so never gives a constant.
    pub(super) fn invoke(&mut self, name: &str, values: &[Code], ty: &Type) -> Code {
        let text = format!("{name}({})", list(values));
        if *ty == Type::Void {
            self.line(text + ";");
            return Code::nothing();
        }
        Code { constant: false, ..self.compose(text, Form::Closed, ty, values) }
    }

    pub(super) fn builtin(&mut self, name: &str, mut values: Vec<Code>, ty: &Type) -> Code {
        self.defer(&mut values);
        self.compose(format!("{name}({})", list(&values)), Form::Closed, ty, &values)
    }

    fn intrinsic(
        &mut self,
        intrinsic: &Intrinsic,
        arguments: &[Argument],
        values: Vec<Code>,
        ty: &Type,
    ) -> Code {
        if intrinsic.shapes == Shapes::PerComponent && ty.numeric().is_some_and(|ty| ty.is_matrix())
        {
            return self.by_rows(values, ty, |this, rows, row| {
                this.intrinsic(intrinsic, arguments, rows, row)
            });
        }
        if let Wgsl::Same(name) = intrinsic.wgsl {
            return self.builtin(name, values, ty);
        }
        // A value has the type of one row where the argument is a matrix.
        let parameters = arguments.iter().zip(&values).map(|(argument, value)| {
            let is_in = argument.direction == Direction::In;
            (if is_in { &value.ty } else { &argument.ty }, argument.direction)
        });
        let name = self.intrinsic_function(intrinsic, &values[0], parameters.collect(), ty);
        self.invoke(&name, &values, ty)
    }

    /// The name of the WGSL function for an intrinsic. A helper is written when it is first named.
    pub(super) fn intrinsic_function(
        &mut self,
        intrinsic: &Intrinsic,
        first: &Code,
        parameters: Vec<(&Type, Direction)>,
        ty: &Type,
    ) -> String {
        let body = match intrinsic.wgsl {
            Wgsl::Same(name) => return name.into(),
            Wgsl::Helper(body) => body,
        };
        // Each texture has helpers of its own, for the reason given at `copy_name`.
        let texture = first.resource().map(|name| format!("{}_{name}", parameters.len()));
        let kind = first.ty.numeric().map(|first| Type::from(first).to_string()).or(texture);
        let suffix = kind.map(|kind| format!("_{kind}")).unwrap_or_default();
        let name = format!("wp_{}{suffix}", intrinsic.name.trim_start_matches('.'));
        if !self.helpers.contains_key(&name) {
            let definition = self.helper(&name, body, parameters, ty);
            self.helpers.insert(name.clone(), definition);
        }
        name
    }

    /// Fills in the body of a [`Wgsl::Helper`].
    pub(super) fn helper(
        &mut self,
        name: &str,
        body: &str,
        parameters: Vec<(&Type, Direction)>,
        ty: &Type,
    ) -> String {
        let mut body = body.replace("$R", &self.names.ty(ty)).replace('\n', "\n    ");
        for (mark, test) in NAN_TESTS {
            body = body.replace(mark, test);
        }
        if let Some(first) = parameters[0].0.numeric() {
            body =
                body.replace("$T", &numeric(first)).replace("$U", &numeric(first.of(Scalar::Uint)));
        }
        let named = parameters.into_iter().zip(["a", "b", "c", "d", "e", "f"]);
        let declared: Vec<_> = named
            .filter_map(|((ty, direction), letter)| self.parameter(letter, ty, direction))
            .collect();
        format!("{} {{\n    {body}\n}}\n", self.signature(name, &declared, ty))
    }
}
