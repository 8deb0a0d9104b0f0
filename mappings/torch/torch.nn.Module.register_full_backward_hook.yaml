api: torch.nn.Module.register_full_backward_hook
description:
  zh: 注册一个在求得模块输入的梯度时执行的钩子。
  en: Registers a hook that runs when the gradients of the module's inputs have been computed.
signature: (hook, prepend=False)
examples:
  - note:
      zh: 在前向钩子里给输入和输出 Tensor 挂上梯度钩子。复制输入，是为了只得到流经这个模块的那部分梯度。
      en: Use forward hooks to put gradient hooks on the input and output tensors. The input is cloned so that only the gradient through this module is seen.
    setup: x = torch.tensor([[1.0, 2.0]], requires_grad=True)
    torch: |-
      model = torch.nn.Linear(2, 3)
      grads = {}

      def hook(module, grad_input, grad_output):
          grads.update(input=grad_input[0], output=grad_output[0])

      model.register_full_backward_hook(hook)
      (model(x) ** 2).sum().backward()
      result = grads
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      grads = {}

      def before(module, args):
          x = args[0].clone()
          x.register_hook(lambda grad: grads.update(input=grad.clone()))
          return x

      def after(module, args, output):
          output.register_hook(lambda grad: grads.update(output=grad.clone()))

      model.register_forward_pre_hook(before)
      model.register_forward_hook(after)
      (model(x) ** 2).sum().backward()
      result = grads
