api: torch.cuda.graph
description:
  zh: 把代码段录入 CUDA 图的上下文。
  en: A context that records a block into a CUDA graph.
signature: (cuda_graph, pool=None, stream=None, capture_error_mode='global', enable_annotations=False, annotation_config=None, check_input_liveness=False)
examples:
  - torch: |-
      x = torch.ones(2, device='cuda')
      graph = torch.cuda.CUDAGraph()
      with torch.cuda.graph(graph):
          result = x * 2
      graph.replay()
    paddle: |-
      from paddle.device.cuda.graphs import CUDAGraph

      x = paddle.ones([2])
      graph = CUDAGraph()
      graph.capture_begin()
      result = x * 2
      graph.capture_end()
      graph.replay()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
