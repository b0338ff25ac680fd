//! As `attempts.rs`, for what the compiler checks only once nothing else is wrong.

use respar::Operator;

fn unwrap_an_operator(operator: &impl Operator<f64>) {
    _ = operator.builtin(); // error: is private
}
