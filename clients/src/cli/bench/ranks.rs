//! `respar bench` under an MPI launcher.

use anyhow::Result;
use respar::DeviceKind;
use respar_clients::bench::RankBench;

use super::table::print_table;
use super::{Arguments, Benchmark};
use crate::ranks::{Rank, refuse_standard_input};
use crate::{output, usage_error};

impl Arguments {
    pub fn spans_ranks(&self) -> bool {
        matches!(self.benchmark, Benchmark::Spmv(_) | Benchmark::Cg(_) | Benchmark::Solve(_))
    }

    pub fn check_usage_on_ranks(&self) {
        if self.dot.is_some() {
            usage_error("under an MPI launcher, bench takes no --dot");
        }
        refuse_standard_input(&self.benchmark.matrices_and_measure(false).0);
    }

    pub fn run_on_ranks(&self, rank: &mut Rank) -> Result<()> {
        let (names, _) = self.benchmark.matrices_and_measure(rank.comm.device().kind() != DeviceKind::Cpu);
        let sources = names.iter().map(|name| rank.options.source(name)).collect::<Result<Vec<_>>>()?;
        let mut records = Vec::new();
        for (name, source) in names.iter().zip(sources) {
            let bench = RankBench { comm: &rank.comm, handle: &mut rank.handle, name: &name.display().to_string() };
            let measured = match self.benchmark {
                Benchmark::Spmv(_) => bench.spmv(source),
                Benchmark::Cg(_) => bench.cg(source),
                _ => bench.solve(source),
            }?;
            measured.iter().filter(|_| rank.options.json).try_for_each(output::json)?;
            records.extend(measured);
        }
        if rank.options.json {
            return Ok(());
        }
        output::line(&format!("{}\n", rank.setting().describe()))?;
        print_table(&records)
    }
}
