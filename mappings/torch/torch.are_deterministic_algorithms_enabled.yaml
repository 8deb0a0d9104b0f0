api: torch.are_deterministic_algorithms_enabled
description:
  zh: 是否已要求使用结果可复现的算法。
  en: Whether reproducible algorithms have been asked for.
signature: ()
recipe: paddle.is_compiled_with_cuda() and paddle.get_flags('FLAGS_cudnn_deterministic')['FLAGS_cudnn_deterministic']
prose:
  zh: Paddle 没有总开关，只有针对 cuDNN 和 embedding 的两个标志，且只作用于 GPU；遇到结果不可复现的算子时，它既不报错也不警告。
  en: Paddle has no general switch, only flags for cuDNN and for embeddings, which act on a GPU alone. It neither raises nor warns at an operator that is not deterministic.
examples:
  - torch: result = torch.are_deterministic_algorithms_enabled()
    paddle: |-
      flag = 'FLAGS_cudnn_deterministic'
      result = paddle.is_compiled_with_cuda() and paddle.get_flags(flag)[flag]
  - title:
      zh: 在 GPU 上打开之后读取
      en: Reading it after turning it on, on a GPU
    torch: |-
      torch.use_deterministic_algorithms(True)
      result = torch.are_deterministic_algorithms_enabled()
    paddle: |-
      flag = 'FLAGS_cudnn_deterministic'
      paddle.set_flags({flag: True})
      result = paddle.get_flags(flag)[flag]
    skip:
      zh: 需要 GPU，所以这个标志的效果没有运行过。
      en: Needs a GPU, so the flag's effect was not run.
caveats:
  - note:
      zh: CPU 版的 Paddle 没有这个标志，即使先前打开过，读到的也是关闭。需要这个状态时，请自己用变量保存。
      en: A CPU build of Paddle has no such flag, so this reads as off even after it was turned on. Keep the state in a variable if you need it.
    when:
      device: cpu
    if: torch.are_deterministic_algorithms_enabled()
    example:
      torch: |-
        torch.use_deterministic_algorithms(True)
        result = torch.are_deterministic_algorithms_enabled()
      paddle: |-
        paddle.set_flags({'FLAGS_cudnn_deterministic': True, 'FLAGS_embedding_deterministic': 1}) if paddle.is_compiled_with_cuda() else None
        result = paddle.is_compiled_with_cuda() and paddle.get_flags('FLAGS_cudnn_deterministic')['FLAGS_cudnn_deterministic']
