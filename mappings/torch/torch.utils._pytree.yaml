api: torch.utils._pytree
description:
  zh: 处理嵌套容器的工具。
  en: The tools for nested containers.
state: missing
reason:
  zh: '`paddle.utils.flatten` 和 `paddle.utils.map_structure` 只认识列表、元组和字典。先把自己的容器转成其中之一；只为编译或导出而做的登记可以删去。'
  en: '`paddle.utils.flatten` and `paddle.utils.map_structure` know only lists, tuples and dicts. Turn your container into one of those first; delete a registration that serves only compiling or export.'
