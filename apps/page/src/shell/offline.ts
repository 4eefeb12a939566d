import { registerSW } from "virtual:pwa-register";
import { signal } from "@preact/signals";

/** Whether this device has the whole site, Python included. */
export const worksOffline = signal(location.protocol === "file:");

/** A new release never replaces a page that is in use: it waits for the next visit, or for this. */
export const switchToNewRelease = signal<() => void>();

let isAskedFor = false;

const update = registerSW({
  onOfflineReady() {
    worksOffline.value = true;
  },
  onRegisteredSW(_, registration) {
    if (registration?.active) worksOffline.value = true;
  },
  onNeedRefresh() {
    switchToNewRelease.value = () => {
      isAskedFor = true;
      update();
    };
  },
  // Another tab may have asked, while this one holds marks or a program that cannot be saved.
  onNeedReload() {
    if (isAskedFor) location.reload();
    else switchToNewRelease.value = () => location.reload();
  },
});
