api: torch.cuda.CUDAGraph
description:
  zh: 录下一串 GPU 内核，以便重放。
  en: Records a series of GPU kernels for replay.
signature: (keep_graph=False, num_rng_states=8)
paddle:
  api: paddle.device.cuda.graphs.CUDAGraph
  signature: (place=None, mode='thread_local', pool_id=None)
recipe: paddle.device.cuda.graphs.CUDAGraph()
params:
  - torch: keep_graph
    action: unsupported
    note:
      zh: 录制之后是否保留底层的图，以便修改或调试。
      en: Whether the underlying graph is kept after capture, to edit or debug it.
  - torch: num_rng_states
    action: unsupported
    note:
      zh: 为多少个随机数状态预留位置。
      en: How many random states room is kept for.
  - paddle: place
    note:
      zh: 在哪块 GPU 上录制，默认是当前的。
      en: The GPU to capture on, by default the current one.
  - paddle: mode
    note:
      zh: 录制期间在多大范围内禁止不安全的 CUDA 调用。
      en: How widely unsafe CUDA calls are barred during capture.
  - paddle: pool_id
    note:
      zh: 与其他图共用的显存池。
      en: A memory pool shared with other graphs.
prose:
  zh: '`paddle.device.cuda.graphs` 要单独导入。录制时用 `capture_begin()` 和 `capture_end()` 代替 `torch.cuda.graph`。'
  en: Import `paddle.device.cuda.graphs` separately. To capture, use `capture_begin()` and `capture_end()` in place of `torch.cuda.graph`.
examples:
  - markdown: true
    torch: |-
      x = torch.ones(2, device='cuda')
      graph = torch.cuda.CUDAGraph()
      with torch.cuda.graph(graph):
          result = x * 2
      graph.replay()
    paddle: |-
      import paddle.device.cuda.graphs

      x = paddle.ones([2])
      graph = paddle.device.cuda.graphs.CUDAGraph()
      graph.capture_begin()
      result = x * 2
      graph.capture_end()
      graph.replay()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
