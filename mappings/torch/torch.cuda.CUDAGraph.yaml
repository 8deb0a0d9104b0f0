api: torch.cuda.CUDAGraph
description:
  zh: 录下一串 GPU 内核，以便重放。
  en: Records a series of GPU kernels for replay.
signature: (keep_graph=False, num_rng_states=8)
recipe: paddle.device.cuda.graphs.CUDAGraph()
prose:
  zh: 改用 `paddle.device.cuda.graphs.CUDAGraph`，它所在的模块要单独导入，也没有 `keep_graph` 和 `num_rng_states`。录制时用 `capture_begin()` 和 `capture_end()` 代替 `torch.cuda.graph`。
  en: Use `paddle.device.cuda.graphs.CUDAGraph`, whose module must be imported by name, and which has no `keep_graph` or `num_rng_states`. Record with `capture_begin()` and `capture_end()` in place of `torch.cuda.graph`.
examples:
  - torch: |-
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
