//! A vector clock whose copies share their memory, so that a capture of many branches needs no square of their number.

use std::sync::Arc;

/// A number for each branch, zero unless it has been raised. It is a binary tree, in which the bits of a branch's
/// number lead to its node.
#[derive(Clone, Default)]
pub(super) struct Clock(Option<Arc<Node>>);

#[derive(Clone, Default)]
struct Node {
    time: usize,
    children: [Clock; 2],
}

/// Which child holds a branch other than 0, and the branch's number there.
fn descend(branch: usize) -> (usize, usize) {
    ((branch - 1) % 2, (branch - 1) / 2)
}

impl Clock {
    pub fn get(&self, branch: usize) -> usize {
        let Some(node) = &self.0 else { return 0 };
        if branch == 0 {
            return node.time;
        }
        let (child, within) = descend(branch);
        node.children[child].get(within)
    }

    pub fn raise(&mut self, branch: usize, time: usize) {
        let node = Arc::make_mut(self.0.get_or_insert_default());
        if branch == 0 {
            node.time = node.time.max(time);
        } else {
            let (child, within) = descend(branch);
            node.children[child].raise(within, time);
        }
    }

    /// Raises each number to the other's.
    pub fn merge(&mut self, other: &Self) {
        match (&mut self.0, &other.0) {
            (Some(ours), Some(theirs)) if !Arc::ptr_eq(ours, theirs) => {
                let ours = Arc::make_mut(ours);
                ours.time = ours.time.max(theirs.time);
                ours.children.iter_mut().zip(&theirs.children).for_each(|(ours, theirs)| ours.merge(theirs));
            }
            (ours @ None, theirs) => ours.clone_from(theirs),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_behaves_as_an_array(steps in vec((0..4usize, 0..4usize, 0..40usize, 0..100usize), 0..60)) {
            let (mut clocks, mut arrays) = (<[Clock; 4]>::default(), [[0; 40]; 4]);
            for (to, from, branch, time) in steps {
                let theirs = clocks[from].clone();
                clocks[to].merge(&theirs);
                clocks[to].raise(branch, time);
                arrays[to] = std::array::from_fn(|at| arrays[to][at].max(arrays[from][at]));
                arrays[to][branch] = arrays[to][branch].max(time);
            }
            prop_assert_eq!(clocks.map(|clock| std::array::from_fn(|branch| clock.get(branch))), arrays);
        }
    }
}
