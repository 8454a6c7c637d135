//! The one way in to criterion. Each closure that it is given compiles its loops once more.

use criterion::{Criterion, SamplingMode, Throughput};

/// Times `work`, which handles so many `elements`.
pub fn time(
    criterion: &mut Criterion,
    group: &str,
    case: &str,
    elements: u64,
    work: &mut dyn FnMut(),
) {
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(elements));
    group.bench_function(case, |bencher| bencher.iter(&mut *work));
}
