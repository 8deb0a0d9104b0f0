api: torch.Tensor.module_load
description:
  zh: 规定 `load_state_dict` 如何把载入的值变成参数，供 Tensor 的子类改写。
  en: Says how `load_state_dict` turns a loaded value into a parameter, for subclasses of tensors to override.
signature: (other, assign=False)
recipe: other.detach() if assign else copy_by_assignment(self, other).detach()
prose:
  zh: '`set_state_dict` 不会调用这样的方法；改写过它的代码，应在载入前先变换字典。'
  en: '`set_state_dict` calls no such method. Code that overrides it should transform the dictionary before loading.'
examples:
  - setup: x, loaded = torch.zeros(2), torch.tensor([1.0, 2.0])
    torch: result = x.module_load(loaded)
    paddle: result = paddle.assign(loaded.astype(x.dtype).expand_as(x), x).detach()
probe:
  calls: ['sample(2, 3).module_load(signed(2, 3))']
