//! A V-cycle as a list of steps. Each is at most one product, and some arithmetic on each row's sum.

/// With s for the row's sum of products with the input, w for its scaling, and (m, c) for the sweep's coefficients.
/// kernels.cu has the same numbers.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Kind {
    /// The first sweep from zero, which has no matrix: output = c·w·rhs.
    Start,
    /// rhs = s, and then as `Start`.
    Restrict,
    /// output = rhs − s
    Residual,
    /// output += s
    Interpolate,
    /// output = s, by the coarsest inverse.
    Solve,
    /// output = input + c·w·(rhs − s)
    Sweep,
    /// As `Sweep`, plus m·input.
    SweepAfterZero,
    /// As `Sweep`, plus m·(input − output).
    SweepWithMomentum,
    /// output = the input's solution by the coarsest factorization, which has its own kernels.
    Substitute,
}

/// The cycle's input and output. Other vectors are its own, and count on from these.
pub(super) const INPUT: usize = 0;
pub(super) const OUTPUT: usize = 1;

/// A matrix of the level that a step names.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Role {
    Operator,
    /// From the level above, and back to it.
    Restriction,
    Interpolation,
    Inverse,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub kind: Kind,
    pub level: usize,
    pub sweep: usize,
    /// Three different vectors, if the step uses all.
    pub input: usize,
    pub output: usize,
    pub rhs: usize,
}

impl Kind {
    pub fn matrix(self) -> Option<Role> {
        match self {
            Self::Start | Self::Substitute => None,
            Self::Restrict => Some(Role::Restriction),
            Self::Interpolate => Some(Role::Interpolation),
            Self::Solve => Some(Role::Inverse),
            _ => Some(Role::Operator),
        }
    }
}

pub(super) struct Schedule {
    pub steps: Vec<Step>,
    /// The length of each of the cycle's own vectors.
    pub vectors: Vec<usize>,
    sweeps: usize,
    has_momentum: bool,
}

impl Schedule {
    /// For levels with these rows. Without a step that solves it, the last level is only smoothed.
    pub fn new(rows: &[usize], solve: Option<Kind>, sweeps: usize, has_momentum: bool) -> Self {
        let mut schedule = Self { steps: Vec::new(), vectors: Vec::new(), sweeps, has_momentum };
        schedule.visit(rows, solve, 0, [INPUT, INPUT, OUTPUT]);
        schedule
    }

    fn vector(&mut self, len: usize) -> usize {
        self.vectors.push(len);
        OUTPUT + self.vectors.len()
    }

    /// `residual` is that of the level above.
    fn visit(&mut self, rows: &[usize], solve: Option<Kind>, level: usize, [residual, rhs, result]: [usize; 3]) {
        let step = move |kind, sweep, input, output| Step { kind, level, sweep, input, output, rhs };
        let (start, is_last) = (if level == 0 { Kind::Start } else { Kind::Restrict }, level + 1 == rows.len());
        if let Some(solve) = solve.filter(|_| is_last) {
            self.steps.extend((level > 0).then(|| step(start, 0, residual, result)));
            return self.steps.push(step(solve, 0, rhs, result));
        }
        // Each sweep writes the other of two vectors, and the last must write the result.
        let spare = self.vector(rows[level]);
        let (mut x, mut other) = if is_last && self.sweeps % 2 == 1 { (result, spare) } else { (spare, result) };
        let (sweeps, has_momentum) = (self.sweeps, self.has_momentum);
        let smooth = |steps: &mut Vec<Step>, first: usize, x: &mut usize, other: &mut usize| {
            for sweep in first..sweeps {
                let kind = match (sweep, first) {
                    _ if !has_momentum || sweep == 0 => Kind::Sweep,
                    (1, 1) => Kind::SweepAfterZero,
                    _ => Kind::SweepWithMomentum,
                };
                steps.push(step(kind, sweep, *x, *other));
                std::mem::swap(x, other);
            }
        };
        self.steps.push(step(start, 0, residual, x));
        smooth(&mut self.steps, 1, &mut x, &mut other);
        if is_last {
            return;
        }
        self.steps.push(step(Kind::Residual, 0, x, other));
        let (coarse_rhs, correction) = (self.vector(rows[level + 1]), self.vector(rows[level + 1]));
        self.visit(rows, solve, level + 1, [other, coarse_rhs, correction]);
        self.steps.push(Step { level: level + 1, ..step(Kind::Interpolate, 0, correction, x) });
        smooth(&mut self.steps, 0, &mut x, &mut other);
    }
}
