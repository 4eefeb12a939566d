import { registerSW } from "virtual:pwa-register";
import { signal } from "@preact/signals";

/** Whether this device has the whole site, Python included. */
export const worksOffline = signal(location.protocol === "file:");

/** A new release never replaces a page that is in use: it waits for the next visit, or for this. */
export const switchToNewRelease = signal<() => void>();

const update = registerSW({
  onOfflineReady() {
    worksOffline.value = true;
  },
  onRegisteredSW(_, registration) {
    if (registration?.active) worksOffline.value = true;
  },
  onNeedRefresh() {
    switchToNewRelease.value = () => update();
  },
});
