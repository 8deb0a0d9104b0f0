api: torch.autograd.graph.saved_tensors_hooks
description:
  zh: 在上下文中接管为反向传播保存 Tensor 的方式。
  en: Takes over, within a context, how tensors are saved for the backward pass.
signature: (pack_hook, unpack_hook)
paddle:
  api: paddle.autograd.saved_tensors_hooks
  signature: (pack_hook, unpack_hook)
params:
  - torch: pack_hook
    paddle: pack_hook
    note:
      zh: 保存 Tensor 时调用，返回实际存下的对象。
      en: Called when a tensor is saved; returns what is actually kept.
  - torch: unpack_hook
    paddle: unpack_hook
    note:
      zh: 反向传播时调用，把存下的对象还原成 Tensor。
      en: Called in the backward pass to turn what was kept into a tensor again.
examples:
  - setup: |-
      x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      w = torch.tensor([4.0, 5.0, 6.0], requires_grad=True)
    torch: |-
      with torch.autograd.graph.saved_tensors_hooks(lambda t: t.detach().numpy(), torch.tensor):
          y = x * w
      y.sum().backward()
      result = x.grad
    paddle: |-
      with paddle.autograd.saved_tensors_hooks(lambda t: t.detach().numpy(), paddle.to_tensor):
          y = x * w
      y.sum().backward()
      result = x.grad
