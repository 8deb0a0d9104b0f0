api: torch.cuda.export_dot
description:
  zh: 把 CUDA 图写成 DOT 文件。
  en: Writes a CUDA graph as a DOT file.
state: missing
reason:
  zh: Paddle 只有 `paddle.device.cuda.graphs.CUDAGraph` 本身：用它的 `capture_begin` 和 `capture_end` 录制，用 `pool_id` 共用显存，用 `print_to_dot_files` 查看。CUDA 图只影响速度，也可以不用。
  en: 'Paddle has only `paddle.device.cuda.graphs.CUDAGraph` itself: record with its `capture_begin` and `capture_end`, share memory by `pool_id`, and inspect with `print_to_dot_files`. CUDA graphs affect only speed, so you can also do without.'
signature: (path, *, verbose=True)
