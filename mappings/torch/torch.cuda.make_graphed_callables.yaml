api: torch.cuda.make_graphed_callables
description:
  zh: 把函数或模块包装成 CUDA 图。
  en: Wraps functions or modules as CUDA graphs.
state: missing
reason:
  zh: Paddle 只有 `paddle.device.cuda.graphs.CUDAGraph` 本身：用它的 `capture_begin` 和 `capture_end` 录制，用 `pool_id` 共用显存，用 `print_to_dot_files` 查看。CUDA 图只影响速度，也可以不用。
  en: 'Paddle has only `paddle.device.cuda.graphs.CUDAGraph` itself: record with its `capture_begin` and `capture_end`, share memory by `pool_id`, and inspect with `print_to_dot_files`. CUDA graphs affect only speed, so you can also do without.'
signature: (callables, sample_args, num_warmup_iters=3, allow_unused_input=False, pool=None, capture_error_mode='global', enable_annotations=False, num_rng_states=8)
