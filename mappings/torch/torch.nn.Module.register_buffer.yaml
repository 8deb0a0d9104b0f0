api: torch.nn.Module.register_buffer
description:
  zh: 注册一个不参与训练、但随模块移动和保存的 Tensor。
  en: Registers a tensor that is not trained but is moved and saved with the module.
signature: (name, tensor, persistent=True)
paddle:
  api: paddle.nn.Module.register_buffer
  signature: (name, tensor, persistable=True)
params:
  - torch: name
    paddle: name
    note:
      zh: 缓冲区的名字，也是访问它的属性名。
      en: The buffer's name, and the attribute that gives it.
  - torch: tensor
    paddle: tensor
    note:
      zh: 缓冲区的初始内容，可以是 `None`。
      en: The buffer's initial content; it may be `None`.
  - torch: persistent
    paddle: persistable
    keyword_alias: true
    note:
      zh: 是否把它写入 `state_dict`。
      en: Whether it goes into `state_dict`.
examples:
  - torch: |-
      model = torch.nn.Module()
      model.register_buffer('mean', torch.ones(2))
      model.register_buffer('cache', torch.zeros(2), persistent=False)
      result = dict(model.state_dict()), model.cache
    paddle: |-
      model = paddle.nn.Module()
      model.register_buffer('mean', paddle.ones(2))
      model.register_buffer('cache', paddle.zeros(2), persistent=False)
      result = dict(model.state_dict()), model.cache
older:
  - paddle:
      api: paddle.nn.Layer.register_buffer
