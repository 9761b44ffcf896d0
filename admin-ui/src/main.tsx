import "./styles/index.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { RouterProvider } from "react-aria-components";
import { createRoot } from "react-dom/client";
import { queryClient } from "./api/client.ts";
import { App } from "./shell/app.tsx";
import { navigate } from "./shell/navigate.ts";
import { preloadPage } from "./shell/routes.tsx";
import { Toasts } from "./ui/toast.tsx";

preloadPage(location.pathname);

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <RouterProvider navigate={(href) => navigate(href)}>
      <App />
      <Toasts />
    </RouterProvider>
  </QueryClientProvider>,
);
