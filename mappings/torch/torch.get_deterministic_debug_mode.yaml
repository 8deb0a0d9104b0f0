api: torch.get_deterministic_debug_mode
description:
  zh: 返回对不可复现算子的处理方式：0 忽略，1 警告，2 报错。
  en: 'How operators that are not reproducible are treated: 0 ignores, 1 warns and 2 raises.'
signature: ()
recipe: 2 if paddle.is_compiled_with_cuda() and paddle.get_flags('FLAGS_cudnn_deterministic')['FLAGS_cudnn_deterministic'] else 0
prose:
  zh: Paddle 没有总开关，只有针对 cuDNN 和 embedding 的两个标志，且只作用于 GPU；遇到不确定的算子时，它既不报错也不警告。
  en: Paddle has no overall switch, only two flags, for cuDNN and embedding, which act on a GPU alone. It neither raises an error nor warns at a nondeterministic operator.
examples:
  - torch: result = torch.get_deterministic_debug_mode()
    paddle: |-
      flag = 'FLAGS_cudnn_deterministic'
      result = 2 if paddle.is_compiled_with_cuda() and paddle.get_flags(flag)[flag] else 0
caveats:
  - note:
      zh: CPU 版的 Paddle 没有 `FLAGS_cudnn_deterministic`，即使先前打开过，读到的也是关闭。需要这个状态时，请自己用变量保存。
      en: Paddle’s CPU build has no `FLAGS_cudnn_deterministic`, so the answer is off even after it was turned on. If you need the state, keep it in a variable.
    when:
      device: cpu
    if: torch.are_deterministic_algorithms_enabled()
    example:
      note:
        zh: 这些标志在 GPU 上的效果没有运行过。
        en: The flags’ effect on a GPU has not been run.
      torch: |-
        torch.use_deterministic_algorithms(True)
        result = torch.get_deterministic_debug_mode()
      paddle: |-
        paddle.set_flags({'FLAGS_cudnn_deterministic': True, 'FLAGS_embedding_deterministic': 1}) if paddle.is_compiled_with_cuda() else None
        result = 2 if paddle.is_compiled_with_cuda() and paddle.get_flags('FLAGS_cudnn_deterministic')['FLAGS_cudnn_deterministic'] else 0
