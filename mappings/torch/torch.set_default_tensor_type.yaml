api: torch.set_default_tensor_type
description:
  zh: 用旧式 Tensor 类型同时设置默认的浮点类型和设备；已弃用。
  en: Sets the default floating type and device together through a legacy tensor type; deprecated.
signature: (t)
prose:
  zh: 浮点类型用 `paddle.set_default_dtype` 设置；原来是 `torch.cuda.FloatTensor` 等 GPU 类型时，再调用 `paddle.set_device('gpu')`。
  en: Set the floating type with `paddle.set_default_dtype`. For a GPU type such as `torch.cuda.FloatTensor`, call `paddle.set_device('gpu')` too.
examples:
  - torch: |-
      torch.set_default_tensor_type(torch.DoubleTensor)
      result = torch.ones(2)
    paddle: |-
      paddle.set_default_dtype('float64')
      result = paddle.ones([2])
  - title:
      zh: GPU 上的类型
      en: A GPU type
    torch: |-
      torch.set_default_tensor_type('torch.cuda.FloatTensor')
      result = torch.ones(2)
    paddle: |-
      paddle.set_default_dtype('float32')
      paddle.set_device('gpu')
      result = paddle.ones([2])
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
