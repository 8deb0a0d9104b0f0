api: torch.are_deterministic_algorithms_enabled
description:
  zh: 是否已要求使用结果可复现的算法。
  en: Whether reproducible algorithms have been asked for.
signature: ()
recipe: paddle.is_compiled_with_cuda() and paddle.get_flags('FLAGS_cudnn_deterministic')['FLAGS_cudnn_deterministic']
prose:
  zh: Paddle 没有总开关，只有针对 cuDNN 和 embedding 的两个标志；遇到不确定的算子时，它既不报错也不警告。这些标志只作用于 GPU，其效果这里没有运行过。
  en: Paddle has no general switch, only flags for cuDNN and for embeddings, and it neither raises nor warns at an operator that is not deterministic. The flags act on a GPU only, so their effect was not run here.
examples:
  - torch: result = torch.are_deterministic_algorithms_enabled()
    paddle: result = paddle.is_compiled_with_cuda() and paddle.get_flags('FLAGS_cudnn_deterministic')['FLAGS_cudnn_deterministic']
caveats:
  - note:
      zh: 在不带 CUDA 的 Paddle 中没有这个标志，即使先前打开过，读到的也是关闭。需要这个状态时，自行用变量保存。
      en: A Paddle without CUDA has no such flag, so this reads as off even after it was turned on. Keep the state in a variable if you need it.
    inputs: [later-use]
    when:
      device: cpu
    example:
      torch: |-
        torch.use_deterministic_algorithms(True)
        result = torch.are_deterministic_algorithms_enabled()
      paddle: |-
        paddle.set_flags({'FLAGS_cudnn_deterministic': True, 'FLAGS_embedding_deterministic': 1}) if paddle.is_compiled_with_cuda() else None
        result = paddle.is_compiled_with_cuda() and paddle.get_flags('FLAGS_cudnn_deterministic')['FLAGS_cudnn_deterministic']
